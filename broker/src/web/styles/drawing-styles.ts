/** The graph and the timelines. */
export const DRAWING_STYLES = /* css */ `
.graph { padding: 24px 26px 18px; }
.graph svg { width: 100%; overflow: visible; font-size: 14px; }
.graph text { fill: var(--ink); dominant-baseline: central; }
.graph .column { fill: var(--muted); font-size: .8em; font-weight: 600; letter-spacing: .07em; text-anchor: middle; text-transform: uppercase; }
.graph path { fill: none; stroke: var(--strong-line); stroke-width: 1.4; }
.link:hover path { stroke-width: 3; }
.link.marked path { stroke: var(--tone); stroke-width: 2; stroke-dasharray: 6 4; }
.link circle { fill: var(--tone); stroke: var(--card); stroke-width: 2; }
.link text { fill: var(--card); font-size: 11px; font-weight: 700; text-anchor: middle; }
.node { font-weight: 600; text-decoration: none; }
.node rect { fill: var(--card); stroke: var(--strong-line); }
.node:hover rect { stroke: var(--accent); stroke-width: 2; }
.node .aside { fill: var(--muted); font: 12px var(--mono); text-anchor: end; }
.node.absent rect { stroke-dasharray: 3 3; }
.node.absent text { fill: var(--muted); }
.node.chosen rect { fill: var(--ink); stroke: var(--ink); }
.node.chosen text { fill: var(--card); }
.node.channel rect { fill: color-mix(in srgb, var(--accent) 9%, var(--card)); stroke: color-mix(in srgb, var(--accent) 40%, var(--card)); }
.node.channel:hover rect { stroke: var(--accent); }
.node.channel text { font: 500 .93em var(--mono); text-anchor: middle; }

.timeline { --labels: 340px; padding: 16px 22px; }
.timeline + .timeline { margin-top: 12px; }
.timeline h3 .muted { margin-left: 8px; font-size: 13px; }
.timeline ol { margin-top: 8px; }
.timeline li { display: grid; grid-template-columns: var(--labels) minmax(0, 1fr); font-size: 14px; }
.timeline li div { padding: 6px 16px 6px 0; }
.timeline li a { font-weight: 500; }
.timeline svg { width: 100%; min-height: 100%; padding-top: 4px; border-inline: 1px solid var(--line); background: linear-gradient(var(--strong-line) 0 0) center / 1px 100% no-repeat; overflow: visible; }
.written, .kept { --fill: color-mix(in srgb, var(--accent) 12%, var(--card)); fill: var(--fill); stroke: var(--accent); }
.written { --fill: var(--accent); }
.kept { stroke-dasharray: 3 2; }
.axis { display: flex; justify-content: space-between; margin: 6px 0 0 var(--labels); color: var(--muted); font-size: 12px; }
.key span + span { margin-left: 18px; }
.key span::before { content: ""; display: inline-block; width: 22px; height: 10px; margin-right: 7px; border: 1px dashed var(--accent); border-radius: 3px; background: var(--fill); }

@media (max-width: 720px) {
  .graph { padding: 16px 8px 10px; }
  .graph svg { font-size: 11.5px; }
  .timeline { --labels: 0px; padding: 16px; }
  .timeline li { display: block; }
  .timeline svg { display: block; padding: 0; }
}
`;
