// The page's state, and the controls that change it.

const CHARTS = ["percentiles", "tradeoffs", "time", "ratios", "rates"];
const charts = Object.fromEntries(CHARTS.map((id) => [id, echarts.init(byId(id), null, { renderer: "svg" })]));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let group;
/**
 * What the main chart shows. `picked` has the codecs with a colour; one that loses it leaves a null, so that the others
 * keep theirs. Once the reader has `chosen`, those stay from group to group.
 */
const view = { measure: "own", picked: [], chosen: false, only: false };

function plot(id, option) {
  const chart = charts[id];
  chart.resize();
  chart.setOption(option, true);
  // That lets a printer scale it to the paper.
  byId(id).querySelector("svg").setAttribute("viewBox", `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
}

function drawSelectors() {
  byId("selectors").replaceChildren(...data.conditions.flatMap((field) => {
    const values = [...new Set(data.groups.map((each) => each.words[field]))];
    const onchange = (event) => {
      // A suite lacks some combinations, so take the nearest that there is.
      const likeness = (each) => data.conditions.filter((other) => each.key[other] === group.key[other]).length;
      show(data.groups.filter((each) => each.words[field] === values[event.target.selectedIndex]).sort((a, b) => likeness(b) - likeness(a))[0]);
      byId("select-" + field).focus();
    };
    const options = values.map((value) => element("option", { selected: value === group.words[field] }, value));
    return values.length < 2 ? [] : [element("label", {}, field + " ", element("select", { id: "select-" + field, onchange }, ...options))];
  }));
}

function drawLegend() {
  const rows = group.rows.filter((row) => row.trace?.curve.length && row.status === "ok" && !row.control);
  byId("legend").replaceChildren(...rows.map((row, index) => {
    const slot = view.picked.indexOf(row.codec);
    // A finger never leaves, so the other lines would stay faded.
    const tell = (type) => (event) => event.pointerType === "mouse" && charts.percentiles.dispatchAction({ type, seriesName: row.codec });
    const onclick = () => {
      const free = view.picked.indexOf(null);
      view.picked[slot >= 0 ? slot : free >= 0 ? free : view.picked.length] = slot >= 0 ? null : row.codec;
      view.chosen = true;
      drawCharts();
      byId("legend").children[index].focus();
    };
    const swatch = element("i");
    Object.assign(swatch.style, { color: pen(slot).color, borderTopStyle: pen(slot).type });
    const button = element("button", { type: "button", onclick, onpointerenter: tell("highlight"), onpointerleave: tell("downplay") }, swatch, row.codec);
    button.setAttribute("aria-pressed", slot >= 0);
    return button;
  }));
}

function showOnlyPicked() {
  view.only = byId("only").checked;
  if (!view.chosen) view.picked = view.only ? [] : [...group.featured];
  drawCharts();
}

const traced = () => group.rows.filter((row) => row.trace);

function drawTime() {
  const row = traced()[byId("focus").selectedIndex];
  plot("time", timeChart(row));
  byId("time-note").textContent = !row ? "No row here has times to draw."
    : row.gcPauses == null ? "Its GC pauses are unknown."
    : row.gcPauses === 0 ? "It met no GC pause."
    : "A triangle is the longest GC pause at about that time. It met " + grouped(row.gcPauses)
      + (row.trace.gcPauses < row.gcPauses ? ", of which the run's folder has the times of " + row.trace.gcPauses + "." : ".");
}

function drawRanges(id, rows, chart) {
  byId(id).parentElement.hidden = !rows.length;
  byId(id).style.height = 60 + 30 * rows.length + "px";
  if (rows.length) plot(id, chart(rows));
}

function drawCharts() {
  const measures = group.rows.some((row) => row.curves) ? ["own", "observed", "response"] : ["observed"];
  const measure = measures.includes(view.measure) ? view.measure : "observed";
  for (const input of document.getElementsByName("measure")) {
    input.checked = input.value === measure;
    input.parentElement.hidden = !measures.includes(input.value);
    byId("about-" + input.value).hidden = !input.checked;
  }
  plot("percentiles", percentileChart(group, { ...view, measure }));
  plot("tradeoffs", tradeOffChart(group, view.picked));
  drawRanges("ratios", group.rows.filter((row) => row.versus), ratioChart);
  drawRanges("rates", group.rows.filter((row) => row.maxRate), rateChart);
  drawTime();
  drawLegend();
}

function drawDumps() {
  const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);
  const dumps = own(data.dumps, group.key.payload) ?? {};
  const fold = (title, text, open) => element("details", { open }, element("summary", {}, title), element("pre", {}, text));
  const message = data.messages.find((each) => each.payload === group.key.payload);
  const rows = group.rows.filter((row) => own(dumps, row.codec)).sort((a, b) => a.bytes - b.bytes);
  byId("dumps").replaceChildren(
    ...(message ? [fold(message.source, [...message.shape, ...message.notes].join("\n"), true)] : []),
    ...rows.map((row, i) => fold(row.codec + ": " + grouped(row.bytes) + " bytes", dumps[row.codec], i === 0)),
    rows.length ? "" : element("p", { className: "soft" }, "The run's folder holds no sample of these rows."));
}

const redrawTable = () => drawTable(byId("all").checked ? data.groups : [group], group.tail);

function show(chosen) {
  group = { ...chosen, rows: chosen.rows.filter(isWanted), whole: chosen };
  if (!view.chosen && !view.only) view.picked = [...group.featured];
  byId("answer").replaceChildren(...Object.entries(group.answer).flatMap(([question, answer]) => [element("dt", {}, question), element("dd", {}, answer)]));
  byId("group").textContent = group.title;
  byId("remarks").replaceChildren(...group.remarks.map((remark) => element("li", {}, remark)));
  // The row that the collector hurt most is the one with something to see.
  const longest = (row) => Math.max(0, ...row.trace.slices.map((slice) => slice.at(-1)));
  const before = view.focus && traced().find((row) => row.codec === view.focus);
  const focus = before ?? traced().sort((a, b) => longest(b) - longest(a))[0];
  byId("focus").replaceChildren(...traced().map((row) => element("option", { selected: row === focus }, row.codec)));
  drawSelectors();
  drawCharts();
  redrawTable();
  drawDumps();
}

function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  if (group) drawCharts();
}

setTheme(prefersDark.matches);
prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
byId("theme").onclick = () => setTheme(document.documentElement.dataset.theme !== "dark");
byId("approach").hidden = !data.groups.some((each) => each.rows.some((row) => row.driver));
if (data.groups.length) {
  byId("all-label").hidden = data.groups.length < 2;
  byId("all").onchange = redrawTable;
  byId("driver").onchange = byId("newField").onchange = () => show(group.whole);
  byId("filter").oninput = redrawTable;
  byId("only").onchange = showOnlyPicked;
  byId("measures").onchange = (event) => {
    view.measure = event.target.value;
    drawCharts();
  };
  byId("focus").onchange = () => {
    view.focus = traced()[byId("focus").selectedIndex].codec;
    drawTime();
  };
  addEventListener("resize", drawCharts);
  show(data.groups[0]);
}
