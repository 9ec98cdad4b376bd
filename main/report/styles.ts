import { MODEL_COLOURS } from "./palette.ts";

/** For charts, on the screen and in a report alike. Both define the variables. */
export const CHART_STYLES = `
figure { margin: 0; break-inside: avoid; }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 18px; margin-bottom: 8px; color: var(--muted); font-size: 12.5px; }
figcaption i { display: inline-block; width: 18px; height: 8px; margin-right: 7px; border-radius: 2px; background: var(--model); }
svg { display: block; width: 100%; overflow: visible; font-size: 12px; fill: var(--muted); font-variant-numeric: tabular-nums; }
${MODEL_COLOURS.map((colour, i) => `.model-${i} { --model: ${colour}; fill: ${colour}; }`).join("\n")}
.ink { fill: var(--ink); }
.middle { text-anchor: middle; }
.end { text-anchor: end; }
.grid { stroke: var(--line); }
.start { text-anchor: start; }
rect, figcaption i { opacity: 0.6; }
.spread { stroke: var(--muted); stroke-width: 8; stroke-linecap: round; opacity: 0.25; }
.whisker { fill: none; stroke: var(--ink); stroke-width: 1.5; }
.curve { fill: none; stroke: var(--model); stroke-width: 2; stroke-linejoin: round; }
`;

export const REPORT_STYLES = `${CHART_STYLES}
.report {
  --surface: light-dark(#fff, #1a2027); --line: light-dark(#dfe5ea, #2d3640);
  --ink: light-dark(#16222d, #e7edf2); --muted: light-dark(#526170, #a1aebb);
  --accent: light-dark(#0b5f73, #6ccadf); --wrong: light-dark(#b3261e, #ff9d94);
  box-sizing: border-box; max-width: 800px; margin: auto; padding: 32px;
  background: var(--surface); color: var(--ink); font: 14px/1.45 system-ui, sans-serif;
  overflow-wrap: break-word; print-color-adjust: exact;
}
h1 { margin: 0; font-size: 24px; font-weight: 600; letter-spacing: -0.02em; }
h2 { margin: 32px 0 2px; font-size: 17px; font-weight: 600; break-after: avoid; }
h3 { margin: 16px 0 0; font-size: 14px; font-weight: 600; break-after: avoid; }
p { margin: 0 0 10px; color: var(--muted); break-after: avoid; }
table, section:last-child { break-inside: avoid; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
tr { break-inside: avoid; }
th, td { padding: 5px 8px; border-top: 1px solid var(--line); font-weight: 400; text-align: right; vertical-align: top; }
tr > :first-child { padding-left: 0; text-align: left; }
thead th { border-top: 0; color: var(--muted); font-size: 12.5px; }
.sum > * { font-weight: 600; }
small { display: block; color: var(--muted); font-size: 11.5px; font-weight: 400; white-space: nowrap; }
.facts { margin-top: 8px; }
.facts th { width: 38%; color: var(--muted); }
.facts td { text-align: left; overflow-wrap: anywhere; }
.headline { display: flex; gap: 12px; margin-top: 8px; }
.headline > div { flex: 1; padding: 10px 14px; border: 1px solid var(--line); border-radius: 8px; }
.headline b { display: block; font-size: 26px; font-weight: 600; line-height: 1.2; }
.matrix { table-layout: fixed; }
.matrix td, .matrix thead th:not(:first-child) { text-align: center; }
.matrix td { --tone: var(--wrong); }
.matrix .right { --tone: var(--accent); }
${[1, 2, 3, 4].map((n) => `.shade-${n} { background: color-mix(in srgb, var(--tone) ${8 * n}%, transparent); }`).join("\n")}
.signature { display: flex; gap: 24px; margin-top: 64px; color: var(--muted); font-size: 12.5px; }
.signature span { flex: 1; padding-top: 4px; border-top: 1px solid var(--muted); }
@media print { .report { padding: 0; font-size: 12.5px; } }
`;
