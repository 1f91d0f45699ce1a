/** Cards, tables, verdicts and findings. */
export const PART_STYLES = /* css */ `
.card { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.scroll { position: relative; overflow-x: auto; }
.empty { padding: 28px; color: var(--muted); }
.tabs { display: flex; flex-wrap: wrap; gap: 0 26px; margin-top: 18px; border-bottom: 1px solid var(--line); }
.tabs a { margin-bottom: -1px; padding: 9px 0; border-bottom: 2px solid transparent; color: var(--muted); font-weight: 500; text-decoration: none; }
.tabs a:hover { color: var(--ink); }
.tabs [aria-current=page] { border-color: var(--accent); color: var(--ink); font-weight: 600; }
.tag { margin-left: 4px; padding: 1px 7px; border: 1px solid var(--strong-line); border-radius: 99px; color: var(--muted); font-size: 11.5px; font-weight: 500; white-space: nowrap; }

.good { --tone: var(--good); --sign: "✓"; }
.bad { --tone: var(--bad); --sign: "✕"; }
.warn { --tone: var(--warn); --sign: "!"; }
.wait { --tone: var(--warn); --sign: "◷"; }
.unknown { --tone: var(--muted); --sign: "?"; }
.note { --tone: var(--muted); --sign: "i"; }
.status { display: inline-block; padding: 2px 9px; border-radius: 99px; background: color-mix(in srgb, var(--tone) 11%, transparent); color: var(--tone); font-size: 12.5px; font-weight: 600; text-decoration: none; white-space: nowrap; }
.status::before { content: var(--sign) / ""; margin-right: 5px; }
a.status:hover { text-decoration: underline; }
.tally { display: flex; flex-wrap: wrap; align-items: baseline; gap: 8px; }
.tally a { margin-left: 8px; }

table { width: 100%; border-spacing: 0; font-size: 14px; }
th, td { padding: 10px 16px; text-align: left; vertical-align: baseline; }
th { font-weight: 600; }
thead th { color: var(--muted); font-size: 13px; font-weight: 500; white-space: nowrap; }
tbody tr > * { border-top: 1px solid var(--line); }
.list th a, .actions a { text-decoration: none; }
.list a:hover { text-decoration: underline; }
.list [aria-current=true] { background: var(--sunken); }
.list [aria-current=true] th { box-shadow: inset 3px 0 var(--accent); }
.actions { text-align: right; white-space: nowrap; }
.actions a { margin-left: 12px; }

.ask { display: flex; gap: 6px; }
.ask select { min-width: 0; max-width: 200px; }
.verdict { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 2px 28px; padding: 18px 22px; border: 1px solid color-mix(in srgb, var(--tone) 30%, transparent); border-radius: 10px; background: color-mix(in srgb, var(--tone) 7%, var(--card)); }
.verdict .word { grid-row: span 2; color: var(--tone); font-size: 26px; font-weight: 700; letter-spacing: -.02em; }
.verdict .word::before { content: var(--sign) / ""; margin-right: 10px; }
.verdict > code { color: var(--muted); font-size: 12.5px; }
.finding { margin-top: 12px; padding: 18px 22px; }
.finding .kind code { margin-left: 4px; color: var(--muted); font-size: 12.5px; }
.finding h3 { max-width: 88ch; margin: 10px 0 12px; font-weight: 500; }
.finding dl { display: grid; grid-template-columns: 84px minmax(0, 1fr); align-items: baseline; gap: 7px 14px; font-size: 14px; }
.finding dt { color: var(--muted); font-size: 13px; }
.finding dd a { margin-right: 6px; }
.fold { margin-top: 12px; }
.fold summary { width: fit-content; color: var(--muted); font-size: 14px; cursor: pointer; }
.fold > .card { margin-top: 10px; }
.badge { display: flex; flex-wrap: wrap; align-items: center; gap: 12px 20px; padding: 16px 22px; }
.badge pre { flex: 1 1 260px; user-select: all; }

.choices { display: flex; flex-wrap: wrap; gap: 10px; }
.choices a { display: block; padding: 10px 18px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); font-weight: 600; text-decoration: none; overflow-wrap: anywhere; }
.choices a:hover { border-color: var(--accent); }
.steps { max-width: 720px; margin-top: 40px; counter-reset: step; }
.steps li { position: relative; margin-bottom: 30px; padding-left: 46px; counter-increment: step; }
.steps li::before { content: counter(step); position: absolute; left: 0; width: 28px; border: 1px solid var(--strong-line); border-radius: 50%; font-size: 13px; font-weight: 600; line-height: 26px; text-align: center; }
.steps p { margin: 2px 0 10px; color: var(--muted); }
.steps pre { padding: 12px 16px; border: 1px solid var(--line); background: var(--card); font-size: 13.5px; line-height: 1.7; white-space: pre; overflow-x: auto; }

@media (max-width: 720px) {
  th, td { padding-inline: 12px; }
  .list td code, .list th a { overflow-wrap: anywhere; }
  .list .actions { white-space: normal; }
  .verdict { grid-template-columns: minmax(0, 1fr); gap: 6px; }
  .verdict, .finding, .badge { padding: 16px; }
  .finding dl { grid-template-columns: minmax(0, 1fr); gap: 1px; }
  .finding dd + dt { margin-top: 8px; }
}
`;
