/** Colours, type and the frame of every page. */
export const BASE_STYLES = /* css */ `
:root {
  --page: #f8f8f6; --card: #fff; --sunken: #f3f3f0; --line: #e4e4df; --strong-line: #b4b6bb;
  --ink: #1b1d24; --muted: #636874; --accent: #3b50ce;
  --good: #17744a; --bad: #bd3229; --warn: #905b00;
  --sans: Inter, -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
  --mono: ui-monospace, "JetBrains Mono", "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101116; --card: #181a21; --sunken: #20232c; --line: #2b2e39; --strong-line: #585d6d;
    --ink: #e8e9ee; --muted: #9ba1b0; --accent: #9aa9ff;
    --good: #62cf98; --bad: #ff8d83; --warn: #e8b657;
  }
}
*, ::before, ::after { box-sizing: border-box; }
body, h1, h2, h3, p, ul, ol, dl, dd, pre, figure { margin: 0; padding: 0; }
ul, ol { list-style: none; }
body { background: var(--page); color: var(--ink); font: 15px/1.5 var(--sans); overflow-wrap: break-word; }
h1 { font-size: 34px; line-height: 1.15; font-weight: 700; letter-spacing: -.025em; }
h2 { font-size: 18px; font-weight: 600; letter-spacing: -.01em; }
h3 { font-size: 15px; font-weight: 600; }
b { font-weight: 600; }
small { display: block; color: var(--muted); font-size: 12.5px; line-height: 1.4; }
time { font-variant-numeric: tabular-nums; white-space: nowrap; }
code, pre { font-family: var(--mono); font-size: .9em; font-variant-ligatures: none; }
pre { padding: 9px 12px; border-radius: 6px; background: var(--sunken); font-size: 12.5px; white-space: pre-wrap; overflow-wrap: anywhere; }
a { color: var(--accent); text-decoration: underline color-mix(in srgb, currentColor 30%, transparent); text-underline-offset: 3px; }
a:hover { text-decoration-color: currentColor; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
input, select, button { height: 34px; padding: 0 10px; border: 1px solid var(--line); border-radius: 7px; background: var(--card); color: inherit; font: inherit; font-size: 14px; }
::placeholder { color: var(--muted); }
button { padding: 0 14px; border-color: var(--ink); background: var(--ink); color: var(--card); font-weight: 600; cursor: pointer; }

.masthead { border-bottom: 1px solid var(--line); background: var(--card); }
.masthead > div, main { max-width: 1160px; margin: 0 auto; padding: 0 32px; }
.masthead > div { display: flex; align-items: center; justify-content: space-between; gap: 20px; height: 56px; }
.masthead form { flex: 0 1 300px; }
.masthead input { width: 100%; background: var(--page); }
.brand { display: flex; align-items: center; gap: 9px; color: inherit; font-size: 16px; font-weight: 700; letter-spacing: -.02em; text-decoration: none; }
main { padding-bottom: 72px; }
section { margin-top: 36px; }
section > h2 { margin-bottom: 12px; }
.title { padding-top: 40px; }
.eyebrow { margin-bottom: 8px; color: var(--muted); font-size: 14px; font-weight: 500; }
.lede { margin-top: 8px; color: var(--muted); font-size: 17px; }
.heading { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 6px 24px; margin-bottom: 12px; }
.heading > * { min-width: 0; max-width: 100%; }
.heading > p { color: var(--muted); font-size: 14px; }
.muted { color: var(--muted); font-weight: 400; }
.after { margin-top: 32px; }
.skip { position: absolute; top: 8px; left: 8px; padding: 8px 14px; border-radius: 7px; background: var(--card); }
.unseen, .skip:not(:focus) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media (min-width: 721px) { .narrow-only { display: none; } }
@media (max-width: 720px) {
  .wide-only { display: none; }
  .masthead > div, main { padding-inline: 16px; }
  .title { padding-top: 28px; }
  h1 { font-size: 27px; }
  .lede { font-size: 15px; }
}
`;
