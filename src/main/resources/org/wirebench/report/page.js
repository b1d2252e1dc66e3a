// The page's state, and the controls that change it.

const charts = Object.fromEntries(["percentiles", "tradeoffs", "time", "causes"].map((id) => [id, echarts.init(byId(id), null, { renderer: "svg" })]));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let group;
/** The codecs that have a colour. One that loses it leaves a null, so that the others keep theirs. */
let picked;

function plot(id, option) {
  charts[id].setOption(option, true);
  charts[id].resize();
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
    const slot = picked.indexOf(row.codec);
    const tell = (type) => () => charts.percentiles.dispatchAction({ type, seriesName: row.codec });
    const onclick = () => {
      const free = picked.indexOf(null);
      picked[slot >= 0 ? slot : free >= 0 ? free : picked.length] = slot >= 0 ? null : row.codec;
      drawCharts();
      byId("legend").children[index].focus();
    };
    const swatch = element("i");
    Object.assign(swatch.style, { color: pen(slot).color, borderTopStyle: pen(slot).type });
    const button = element("button", { type: "button", onclick, onmouseenter: tell("highlight"), onmouseleave: tell("downplay") }, swatch, row.codec);
    button.setAttribute("aria-pressed", slot >= 0);
    return button;
  }));
}

const traced = () => group.rows.filter((row) => row.trace);

function drawTime() {
  const row = traced()[byId("focus").selectedIndex];
  plot("time", timeChart(row));
  byId("time-note").textContent = !row ? "No row here has times to draw."
    : row.gcPauses == null ? "Its GC pauses are unknown."
    : row.gcPauses === 0 ? "It met no GC pause."
    : "A triangle is the longest GC pause in that stretch of time. It met " + grouped(row.gcPauses)
      + (row.trace.gcPauses < row.gcPauses ? ", of which the run's folder has the times of " + row.trace.gcPauses + "." : ".");
}

function drawCharts() {
  plot("percentiles", percentileChart(group, picked));
  plot("tradeoffs", tradeOffChart(group, picked));
  const explained = group.rows.filter((row) => row.causes);
  byId("causes").style.height = 70 + 19 * explained.length + "px";
  plot("causes", causesChart(explained));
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

const redrawTable = () => drawTable(byId("all").checked ? data.groups : [group]);

function show(chosen) {
  group = chosen;
  picked = [...group.featured];
  byId("finding").textContent = group.finding.join(" ");
  byId("group").textContent = group.title;
  byId("remarks").replaceChildren(...group.remarks.map((remark) => element("li", {}, remark)));
  // The row that the collector hurt most is the one with something to see.
  const longest = (row) => Math.max(0, ...row.trace.slices.map((slice) => slice.at(-1)));
  const worst = traced().sort((a, b) => longest(b) - longest(a))[0];
  byId("focus").replaceChildren(...traced().map((row) => element("option", { selected: row === worst }, row.codec)));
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
if (data.groups.length) {
  byId("all-label").hidden = data.groups.length < 2;
  byId("all").onchange = redrawTable;
  byId("filter").oninput = redrawTable;
  byId("focus").onchange = drawTime;
  addEventListener("resize", drawCharts);
  show(data.groups[0]);
}
