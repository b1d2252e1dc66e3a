// The main chart: latency by percentile, as own, observed or response time.

const LABEL_MARGIN = 200;
const PLOT_TOP = 14;
const AXIS_HEIGHT = 26;

const percentileAt = (nines) => "p" + Number((100 * (1 - 10 ** -nines)).toFixed(Math.max(0, Math.ceil(nines) - 1)));
const lineName = (row) => (row.control ? "the floor (noop)" : row.codec);

/** A row's line, as pairs of a place on the percentile axis and nanoseconds. It ends where its samples do. */
function curveOf(row, measure) {
  return measure === "observed"
    ? row.trace.curve.map((ns, i) => [data.nines[i], Math.max(1, ns)])
    : (row.curves?.[measure] ?? []).flatMap((ns, i) => (ns == null ? [] : [[NAMED_PERCENTILES[i], Math.max(1, ns)]]));
}

/** The rows that have a line in this view, each with its points and its place among the colours. */
function linesOf(group, view) {
  return group.rows
    .filter((row) => row.trace && row.status === "ok" && (!view.only || row.control || view.picked.includes(row.codec)))
    .map((row) => ({ row, slot: view.picked.indexOf(row.codec), points: curveOf(row, view.measure) }))
    .filter((line) => line.points.length);
}

const isLabelled = (line) => line.slot >= 0 || line.row.control;

function lineSeries({ row, slot, points }) {
  const ink = slot < 0 ? colour("ink") : pen(slot).color;
  return {
    name: row.codec,
    type: "line",
    data: points,
    symbol: points.length === 1 ? "circle" : "none",
    tooltip: { show: false },
    itemStyle: { color: pen(slot).color },
    lineStyle: { ...pen(slot), width: slot < 0 ? 1 : 2.5, opacity: slot < 0 ? 0.6 : 1 },
    areaStyle: row.control ? { color: colour("other"), opacity: 0.28, origin: "start" } : undefined,
    zlevel: 0,
    z: row.control ? 1 : slot < 0 ? 2 : 3,
    emphasis: { focus: "series", lineStyle: { width: 3.5, opacity: 1, color: ink } },
  };
}

/** Each coloured line at one percentile, the slowest first. */
function reading(lines, nines, measure) {
  const at = (line) => line.points.find(([x]) => Math.abs(x - nines) < 1e-6)?.[1];
  const sorted = lines.filter(isLabelled).sort((a, b) => (at(b) ?? 0) - (at(a) ?? 0));
  return [measure + " " + percentileAt(nines), ...sorted.map((line) => lineName(line.row) + ": " + (at(line) ? duration(at(line)) : "too few samples"))];
}

function percentileChart(group, view) {
  const lines = linesOf(group, view);
  // A budget is about the time that a message takes with its wait, which own time leaves out.
  const budgets = data.budgets.filter((budget) => view.measure !== "own" && budget.figure !== "bytes" && budget.figure !== "alloc");
  const yAxis = logAxis([...lines.flatMap((line) => line.points.map(([, ns]) => ns)), ...budgets.map((budget) => budget.limit)], duration);
  // The pointer snaps to these alone, wherever it is in the chart.
  const stops = { type: "line", zlevel: 0, data: NAMED_PERCENTILES.map((nines) => [nines, yAxis.min]), symbol: "none", lineStyle: { opacity: 0 } };
  const limits = {
    name: "budget",
    type: "scatter",
    data: budgets.filter((budget) => budget.figure !== "max").map((budget) => [PERCENTILES[budget.figure.slice(1)], budget.limit]),
    itemStyle: { color: colour("ink") },
    symbol: "triangle",
    symbolRotate: 180,
    symbolSize: 12,
    silent: true,
    tooltip: { show: false },
    markLine: budgetLines(budgets, (budget) => ({ yAxis: budget.limit })),
  };
  const option = frame(([stop]) => reading(lines, stop.value[0], view.measure),
    { top: PLOT_TOP, bottom: AXIS_HEIGHT, left: 56, right: narrow() ? 26 : LABEL_MARGIN, containLabel: false });
  return {
    ...option,
    tooltip: { ...option.tooltip, trigger: "axis", className: "reading", axisPointer: { axis: "x", snap: true, lineStyle: { color: colour("soft") } } },
    xAxis: axis({ type: "value", min: 0, max: 5, interval: 1 }, (nines) => (nines ? percentileAt(nines) : "")),
    yAxis,
    series: [...lines.map(lineSeries), stops, limits],
    graphic: narrow() ? [] : endLabels(lines.filter(isLabelled), yAxis),
  };
}

/** Names in the margin, in the order of their lines' ends and inside the chart, each with a thread to its line. */
function endLabels(lines, yAxis) {
  const [right, bottom] = [byId("percentiles").clientWidth - LABEL_MARGIN, byId("percentiles").clientHeight - AXIS_HEIGHT];
  const ends = lines.map((line) => {
    const [nines, ns] = line.points.at(-1);
    return { line, x: 56 + ((right - 56) * nines) / 5, y: bottom - along(yAxis, ns, bottom - PLOT_TOP) };
  }).sort((a, b) => a.y - b.y);
  const gap = Math.min(LABEL_HEIGHT, (bottom - PLOT_TOP) / ends.length);
  let above = -Infinity;
  return ends.flatMap(({ line, x, y }, i) => {
    above = Math.min(Math.max(y, above + gap), bottom - gap * (ends.length - 1 - i));
    const fill = line.slot < 0 ? colour("soft") : pen(line.slot).color;
    // A name is plain text here, which the library's own labels would search for markup.
    const text = { text: lineName(line.row), fill, fontWeight: "bold", fontSize: 11, verticalAlign: "middle", width: LABEL_MARGIN - 26, overflow: "truncate" };
    return [
      { type: "polyline", silent: true, shape: { points: [[x, y], [right + 4, y], [right + 18, above]] }, style: { stroke: fill, lineWidth: 1, lineDash: [2, 2] } },
      { type: "text", silent: true, x: right + 22, y: above, style: text },
    ];
  });
}
