// What the charts share, and all but the main one. Each function gives the ECharts option for a group, or for one of its rows.

const COLOURS = 7;
const LABEL_HEIGHT = 13;
const DASHES = ["solid", "dashed", "dotted"];
const narrow = () => innerWidth < 640;

/** How the codec in a slot of the legend is drawn. Once the colours run out, the dashes differ. */
function pen(slot) {
  return slot < 0
    ? { color: colour("other"), type: "solid" }
    : { color: colour("c" + (slot % COLOURS)), type: DASHES[Math.floor(slot / COLOURS) % DASHES.length] };
}

function frame(describe, grid) {
  return {
    animation: false,
    textStyle: { fontFamily: getComputedStyle(document.body).fontFamily },
    grid: { left: 8, right: 28, top: 36, bottom: 28, containLabel: true, ...grid },
    tooltip: {
      confine: true,
      backgroundColor: colour("panel"),
      borderColor: colour("rule"),
      textStyle: { color: colour("ink") },
      // A string would be taken for HTML.
      formatter: (item) => element("div", {}, ...describe(item).map((line) => element("div", {}, line))),
    },
  };
}

function axis(settings, formatter) {
  return {
    nameLocation: "middle",
    nameGap: 28,
    nameTextStyle: { color: colour("soft") },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: colour("rule") } },
    axisLabel: { color: colour("soft"), formatter, hideOverlap: true },
    ...settings,
  };
}

/** Whole powers of the base around the values. ECharts' own choice can leave a budget outside. */
function logAxis(values, formatter, base = 10) {
  const powers = (values.length ? values : [10, 1e6]).map((value) => Math.log(Math.max(1, value)) / Math.log(base));
  const lowest = Math.floor(Math.min(...powers) - 0.02);
  const highest = Math.ceil(Math.max(...powers) + 0.02);
  return axis({ type: "log", logBase: base, min: base ** lowest, max: base ** highest, splitNumber: highest - lowest }, formatter);
}

/** Where a value lies along a log axis of this many pixels. */
const along = (scale, value, pixels) => (pixels * Math.log(Math.max(1, value) / scale.min)) / Math.log(scale.max / scale.min);

/** For each row in turn, the first side of its mark with room for its name, if any has. */
function labelSides(rows, x, y) {
  const [width, height] = [byId("tradeoffs").clientWidth - 85, byId("tradeoffs").clientHeight - 85];
  const at = (row) => [along(x, row.bytes, width), along(y, row.tail, height)];
  const taken = rows.map(at).map(([left, up]) => [left - 4, up - 4, 8, 8]);
  const isFree = ([left, up, w, h]) => left >= 0 && left + w <= width + 25
    && !taken.some(([l, u, otherW, otherH]) => left < l + otherW && l < left + w && up < u + otherH && u < up + h);
  return new Map(rows.map((row) => {
    const [left, up] = at(row);
    const [w, h, gap] = [row.codec.length * (row.best ? 7.4 : 6.4), LABEL_HEIGHT, row.best ? 13 : 9];
    const boxes = {
      right: [left + gap, up - h / 2, w, h],
      left: [left - gap - w, up - h / 2, w, h],
      bottom: [left - w / 2, up - gap - h, w, h],
      top: [left - w / 2, up + gap, w, h],
    };
    const side = Object.keys(boxes).find((each) => isFree(boxes[each]));
    if (side) taken.push(boxes[side]);
    return [row, side];
  }));
}

function budgetLines(budgets, place) {
  return {
    symbol: "none",
    silent: true,
    lineStyle: { color: colour("ink"), type: "dashed", width: 1.5 },
    data: budgets.map((budget) => ({
      ...place(budget),
      label: { formatter: () => "budget " + budget.text, position: "insideStartTop", color: colour("ink") },
    })),
  };
}

function tradeOffChart(group, picked) {
  const weight = (row) => 2 * row.best + picked.includes(row.codec);
  // Later marks are drawn on top, so a grey twin does not hide a coloured one.
  const rows = group.rows.filter((row) => row.tail != null).sort((a, b) => weight(a) - weight(b));
  const point = (row) => [Math.max(1, row.bytes), Math.max(1, row.tail)];
  const budgets = data.budgets.filter((budget) => budget.limit > 0 && ["bytes", group.tail].includes(budget.figure));
  const limits = (figure) => budgets.filter((budget) => budget.figure === figure).map((budget) => budget.limit);
  const atFloor = (row) => row.atFloor.includes(group.tail.slice(1));
  const x = logAxis([...rows.map((row) => row.bytes), ...limits("bytes")], (bytes) => compact(Math.round(bytes)), 2);
  const y = logAxis([...rows.map((row) => row.tail), ...limits(group.tail)], duration);
  const sides = labelSides([...rows].sort((a, b) => weight(b) - weight(a)), x, y);
  const marks = rows.map((row) => {
    const ink = pen(picked.indexOf(row.codec)).color;
    return {
      value: point(row),
      symbol: row.best ? "diamond" : "circle",
      symbolSize: row.best ? 18 : 10,
      itemStyle: { color: atFloor(row) ? colour("page") : ink, borderColor: ink, borderWidth: 2, opacity: 1 },
      label: { show: sides.get(row) != null, position: sides.get(row), fontWeight: row.best ? "bold" : "normal", color: colour(row.best ? "ink" : "soft") },
    };
  });
  return {
    ...frame(({ dataIndex }) => {
      const row = rows[dataIndex];
      return [row.codec, grouped(row.bytes) + " bytes", group.tail + ": " + duration(row.tail) + (atFloor(row) ? ", at the floor" : "")];
    }),
    xAxis: { ...x, name: "bytes" },
    yAxis: { ...y, name: group.tail, nameLocation: "end", nameGap: 16 },
    series: [
      {
        type: "line",
        data: rows.filter((row) => row.best).map(point).sort((a, b) => a[0] - b[0]),
        step: "end",
        symbol: "none",
        silent: true,
        lineStyle: { color: colour("soft"), width: 1, type: "dotted" },
      },
      {
        type: "scatter",
        data: marks,
        label: { formatter: ({ dataIndex }) => rows[dataIndex].codec, fontSize: 11 },
        markLine: budgetLines(budgets, (budget) => (budget.figure === "bytes" ? { xAxis: budget.limit } : { yAxis: budget.limit })),
      },
    ],
  };
}

function timeChart(row) {
  const slices = (row?.trace.slices ?? []).map(([ms, fork, p50, p99, max, pauses, longest]) => ({ s: ms / 1000, fork, p50, p99, max, pauses, longest }));
  const worst = slices.reduce((most, slice) => (slice.max > most.max ? slice : most), slices[0]);
  const cause = (slice) => (row.gcPauses == null ? "cause unknown" : slice.longest >= slice.max / 2 ? "cause: a GC pause" : "cause: the machine or the codec, not a GC pause");
  const line = (figure, slot) => ({
    name: figure,
    type: "line",
    // A gap parts one fork from the next.
    data: slices.flatMap((slice, i) => [
      ...(i && slice.fork !== slices[i - 1].fork ? [[slice.s, null]] : []),
      { value: [slice.s, slice[figure] && Math.max(1, slice[figure])], slice },
    ]),
    symbol: "circle",
    symbolSize: 5,
    color: colour("c" + slot),
  });
  const pauses = {
    name: "GC pause",
    type: "scatter",
    data: slices.filter((slice) => slice.pauses).map((slice) => ({ value: [slice.s, Math.max(1, slice.longest)], slice })),
    symbol: "triangle",
    symbolSize: 13,
    color: colour("c1"),
    z: 4,
  };
  const mark = {
    type: "scatter",
    data: worst ? [{ value: [worst.s, Math.max(1, worst.max)], slice: worst }] : [],
    symbolSize: 18,
    itemStyle: { color: "transparent", borderColor: colour("ink"), borderWidth: 2, opacity: 1 },
    label: { show: true, position: worst?.s > slices.at(-1)?.s / 2 ? "left" : "right", color: colour("ink"), fontWeight: "bold", formatter: () => "worst: " + duration(worst.max) },
    z: 5,
  };
  const option = frame((items) => {
    const slice = items.find((item) => item.data.slice)?.data.slice;
    return !slice ? [] : [
      "at " + slice.s.toFixed(2) + " s, in fork " + slice.fork,
      ...["max", "p99", "p50"].filter((figure) => slice[figure] != null).map((figure) => figure + ": " + duration(slice[figure])),
      ...(slice.pauses ? [(slice.pauses === 1 ? "1 GC pause of " : slice.pauses + " GC pauses, the longest ") + duration(slice.longest)] : []),
      "the max's " + cause(slice),
    ];
  });
  return {
    ...option,
    tooltip: { ...option.tooltip, trigger: "axis", className: "reading" },
    legend: { textStyle: { color: colour("ink") } },
    xAxis: axis({ type: "value", name: "seconds measured, forks end to end" }),
    yAxis: logAxis(slices.flatMap((slice) => [slice.p50 ?? slice.max, slice.max, ...(slice.pauses ? [slice.longest] : [])]), duration),
    series: [line("max", 0), line("p99", 2), line("p50", 3), pauses, mark],
  };
}

/** A mark for each row, on a bar from its low to its high. A mark that is not `sure` is hollow. */
function rangeChart(ranges, xAxis, reference) {
  const bars = ranges.map((range, i) => ({
    type: "line",
    data: [[range.low, i], [range.high, i]],
    symbol: "none",
    silent: true,
    lineStyle: { color: colour("c0"), width: 5, opacity: 0.45 },
  }));
  const marks = ranges.map((range, i) => ({
    value: [range.value, i],
    itemStyle: { color: colour(range.sure ? "c0" : "page"), borderColor: colour("c0"), borderWidth: 2, opacity: 1 },
  }));
  return {
    ...frame(({ dataIndex }) => [ranges[dataIndex].name, ...ranges[dataIndex].details], { top: 16, bottom: 6, right: 50 }),
    xAxis,
    yAxis: { ...axis({ type: "category", inverse: true, data: ranges.map((range) => range.name) }), axisLabel: { color: colour("ink"), interval: 0, width: narrow() ? 110 : 260, overflow: "truncate" } },
    series: [...bars, {
      type: "scatter",
      data: marks,
      symbolSize: 11,
      label: { show: true, position: "top", distance: 2, fontSize: 11, color: colour("ink"), formatter: ({ dataIndex }) => ranges[dataIndex].label },
      markLine: { symbol: "none", silent: true, label: { show: false }, lineStyle: { color: colour("ink") }, data: reference.map((xAxis) => ({ xAxis })) },
    }],
  };
}

function ratioChart(rows) {
  const times = (ratio) => ratio.toFixed(2) + "×";
  const ranges = rows.map(({ codec, versus: { first, ratio, low, high } }) => ({
    name: codec,
    value: ratio,
    low: low ?? ratio,
    high: high ?? ratio,
    sure: low > 1 || (high ?? 1) < 1,
    label: times(ratio),
    details: [times(ratio) + " the median time of " + first, low == null ? "too few rounds for an interval" : times(low) + " to " + times(high)],
  }));
  const bounds = { min: Math.floor(10 * Math.min(0.95, ...ranges.map((range) => range.low))) / 10, max: Math.ceil(10 * Math.max(1.05, ...ranges.map((range) => range.high))) / 10 };
  return rangeChart(ranges, axis({ type: "value", ...bounds }, times), [1]);
}

function rateChart(rows) {
  const ranges = [...rows].sort((a, b) => b.maxRate.rate - a.maxRate.rate).map(({ codec, maxRate: { rate, low, high, confirmed } }) => ({
    name: codec,
    value: Math.max(1, rate),
    low: Math.max(1, low),
    high: Math.max(1, high),
    sure: confirmed,
    label: rate ? compact(rate) : "none",
    details: [grouped(rate) + " messages a second", grouped(low) + " to " + grouped(high) + " between forks", confirmed ? "confirmed" : "not confirmed"],
  }));
  return rangeChart(ranges, logAxis(ranges.flatMap((range) => [range.low, range.value, range.high]), compact), []);
}
