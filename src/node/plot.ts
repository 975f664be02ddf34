import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { formatShare } from "../report/figures.js";
import { binsOf, percentiles } from "../report/statistics.js";
import { studyScope, studyTitle } from "../report/study.js";
import type { Study } from "../studies/study.js";
import { byLength, countEnded } from "../studies/tally.js";

const WIDTH = 800;
const HEADING_HEIGHT = 70;
const CHART_HEIGHT = 290;
const HEIGHT = HEADING_HEIGHT + 2 * CHART_HEIGHT;
const MOST_BARS = 100;
const MOST_POINTS = 1000;
/** The bars stop at this percentile. The second chart shows the tail. */
const BARS_REACH = 99.9;
const COLOUR = "#2563a8";

const TURNS_AXIS: Plot.ScaleOptions = { label: "Length of the game, in turns", labelAnchor: "center", tickFormat: "," };

function barChart(study: Study): Plot.PlotOptions {
  const [median = 0, reach] = percentiles(study.turns.histogram, [50, BARS_REACH]);
  const bins = binsOf(study.turns.histogram, MOST_BARS, reach);
  const width = (bins[0]?.to ?? 1) - (bins[0]?.from ?? 0);
  const bars = bins.map(({ from, to, count }) => ({ from, to, percent: (100 * count) / countEnded(study) }));
  return {
    x: TURNS_AXIS,
    y: { label: `Share of the games that end${width > 1 ? `, in bars of ${width} turns` : ""} (%)`, grid: true },
    marks: [
      // A length stands in the middle of its bar.
      Plot.rectY(bars, {
        x1: (bar) => bar.from - 0.5,
        x2: (bar) => bar.to - 0.5,
        y: "percent",
        fill: COLOUR,
        insetLeft: 0.5,
      }),
      Plot.ruleY([0]),
      Plot.ruleX([median], { strokeDasharray: "4 3" }),
      Plot.text([median], {
        x: Plot.identity,
        text: () => `median ${median}`,
        frameAnchor: "top",
        textAnchor: "start",
        dx: 6,
      }),
    ],
  };
}

function tailChart(study: Study): Plot.PlotOptions {
  const ended = countEnded(study);
  let left = ended;
  const points = byLength(study.turns.histogram).map(([turns, count]) => {
    left -= count;
    return { turns, share: (left + count) / ended };
  });
  // Thinned evenly, but for the longest games, each of which is a visible step.
  const stride = Math.ceil(points.length / MOST_POINTS);
  const drawn = points.filter((_, place) => place % stride === 0 || points.length - place <= MOST_POINTS / 10);
  const decades = Math.max(1, Math.ceil(-Math.log10(points.at(-1)?.share ?? 1)));
  const ticks = Array.from({ length: decades + 1 }, (_, power) => Number(`1e-${power}`));
  const tickFormat = (share: number): string => formatShare(share).replace(/\.?0*%$/, (end) => (share < 1 ? "%" : end));
  return {
    x: TURNS_AXIS,
    y: {
      label: "Share that last at least this long",
      type: "log",
      domain: [ticks.at(-1), 1],
      ticks,
      tickFormat,
      grid: true,
    },
    marks: [
      Plot.line(drawn, { x: "turns", y: "share", curve: "step-before", stroke: COLOUR, strokeWidth: 2 }),
      Plot.dot(points.slice(-1), { x: "turns", y: "share", fill: COLOUR }),
      Plot.text(points.slice(-1), {
        x: "turns",
        y: "share",
        text: () => `longest ${study.turns.max}`,
        textAnchor: "end",
        dx: -10,
        dy: -8,
      }),
    ],
  };
}

/** The lengths of a study's games as an SVG file: bars for the bulk, and a logarithmic scale for the tail. */
export function plotLengths(study: Study): string {
  const { document } = parseHTML("<html><body></body></html>");
  const element = (name: string, attributes: object, text: string = ""): ReturnType<typeof document.createElement> => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
    made.append(text);
    return made;
  };
  const size = { width: WIDTH, height: HEIGHT };
  const svg = element("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    ...size,
    "font-family": "system-ui, sans-serif",
  });
  svg.append(
    element("title", {}, `${studyTitle(study)}: the lengths of its games`),
    element("rect", { ...size, fill: "white" }),
    element("text", { x: 20, y: 30, "font-size": 18, "font-weight": "bold" }, studyTitle(study)),
    element("text", { x: 20, y: 52, "font-size": 13 }, studyScope(study)),
  );
  if (countEnded(study) === 0)
    svg.append(element("text", { x: 20, y: 110 }, "No game ended, so there are no lengths to draw."));
  else {
    for (const [place, chart] of [barChart(study), tailChart(study)].entries()) {
      const frame = {
        width: WIDTH - 20,
        height: CHART_HEIGHT,
        marginLeft: 85,
        marginTop: 35,
        marginBottom: 50,
        marginRight: 25,
      };
      const drawing = Plot.plot({ ...chart, ...frame, document, style: "font-size: 12px" });
      svg.append(element("g", { transform: `translate(15, ${HEADING_HEIGHT + place * CHART_HEIGHT})` }));
      svg.lastChild.append(drawing);
    }
  }
  return `${svg.outerHTML}\n`;
}
