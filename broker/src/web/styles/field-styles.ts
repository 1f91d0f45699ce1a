/** The page of a producer's fields. Each use has a shape of its own: full, half, diamond or dash. */
export const FIELD_STYLES = /* css */ `
.use { font-size: 13px; font-weight: 500; white-space: nowrap; }
.use::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 7px; border: 1.5px solid var(--mark); border-radius: 50%; forced-color-adjust: none; }
.read::before { --mark: var(--accent); background: var(--mark); }
.maybe-read::before { --mark: var(--warn); background: linear-gradient(90deg, var(--mark) 50%, transparent 0); }
.decode::before { --mark: var(--muted); border-radius: 1px; transform: rotate(45deg) scale(.88); }
.unread::before, .none::before { content: ""; display: inline-block; width: 10px; height: 0; border: 0; border-top: 1.5px solid var(--strong-line); border-radius: 0; vertical-align: middle; }
.use ~ code { color: var(--muted); font-size: 11.5px; }
.legend { display: flex; flex-wrap: wrap; gap: 10px 40px; margin: 24px 16px 0; font-size: 13px; }
.legend dd { margin-left: 17px; color: var(--muted); }
.caveat { margin-top: 20px; padding: 10px 16px; border-left: 3px solid var(--warn); background: var(--card); }

.deprecations li { display: grid; grid-template-columns: minmax(0, 2fr) 130px minmax(0, 3fr); align-items: baseline; gap: 8px 16px; padding: 14px 16px; font-size: 14px; }
.deprecations li + li { border-top: 1px solid var(--line); }
.holder { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 12px; padding-left: 84px; }
.holder + .holder { margin-top: 4px; }
.holder a { min-width: 72px; margin-left: -84px; font-weight: 500; }

.matrix tbody th { padding-block: 0; height: 1px; font-weight: 500; vertical-align: top; }
.matrix tbody th div { display: flex; height: 100%; }
.matrix tbody th p { padding-block: 9px; }
.matrix th i { flex: none; width: 16px; margin-left: 4px; border-left: 1px solid var(--strong-line); }
.matrix th .muted { margin-left: 3px; font-size: 12.5px; }
.matrix thead a { color: var(--ink); font-weight: 600; text-decoration: none; }
.matrix .drop .bad { --tone: var(--muted); background: none; font-weight: 500; }
.matrix td { padding-block: 8px; vertical-align: top; }

@media (min-width: 721px) {
  .matrix tr > :first-child { position: sticky; left: 0; z-index: 1; width: 290px; min-width: 240px; background: var(--card); }
  .matrix tbody tr:hover > * { background: var(--sunken); }
  .large { max-height: 86vh; scroll-padding: 48px 0 0 290px; }
  .large thead th { position: sticky; top: 0; z-index: 2; background: var(--card); box-shadow: 0 1px var(--line); }
  .large thead tr > th:first-child { z-index: 3; }
  .matrix .drop { width: 120px; }
  .matrix td b { display: none; }
  .matrix td code, .matrix td small { display: block; margin-left: 17px; line-height: 1.35; }
  .matrix td code { width: max-content; max-width: 200px; }
  .matrix td small { min-width: 120px; max-width: 220px; font-size: 11.5px; }
}
/* A phone has no room for columns, so each field lists the consumers that use it. */
@media (max-width: 720px) {
  .deprecations li { grid-template-columns: minmax(0, 1fr) auto; }
  .deprecations li > :last-child { grid-column: span 2; }
  .matrix, .matrix tbody { display: block; }
  .matrix thead, .matrix .none { display: none; }
  .matrix tbody tr { display: grid; grid-template-columns: minmax(0, 1fr) auto; padding: 2px 0 6px; }
  .matrix tr + tr { border-top: 1px solid var(--line); }
  .matrix tbody tr > * { height: auto; border: 0; }
  .matrix tbody th p { min-width: 0; padding-bottom: 4px; }
  .matrix th i { margin-block: 10px 6px; width: 10px; }
  .matrix td:not(.drop, .none) { display: flex; flex-wrap: wrap; grid-column: span 2; align-items: baseline; gap: 0 10px; padding: 2px 12px 2px 90px; font-size: 13px; }
  .matrix td b { min-width: 68px; margin-left: -78px; font-weight: 400; }
  .use ~ code, .use ~ small, .holder a, .matrix td b { overflow-wrap: anywhere; }
  .matrix .drop { padding-bottom: 0; }
}
`;
