// The table: its columns, and sorting and filtering by them.

function figureColumn({ title, time }, index) {
  return {
    title,
    value: (row) => row.cells?.[index][0],
    show(row) {
      const [value, text, interval] = row.cells[index];
      return [
        time && value ? text.match(/^\D*/)[0] + duration(value) : text,
        interval && element("small", {}, duration(interval.low) + " – " + duration(interval.high)),
      ];
    },
  };
}

function codecCell(row) {
  const notes = [row.reason, ...row.notes].filter(Boolean);
  const tags = [row.status !== "ok" && row.status, row.gcSetsTail && "GC"].filter(Boolean).map((tag) => element("span", { className: "tag" }, tag));
  const name = [element("span", { className: "name" }, row.codec), ...tags];
  return notes.length
    ? [element("details", {}, element("summary", {}, ...name), element("ul", {}, ...notes.map((note) => element("li", {}, note))))]
    : name;
}

const textColumn = (title, value) => ({ title, value, show: (row) => [value(row) ?? ""], className: "text" });

const FIGURE_COLUMNS = data.columns.map(figureColumn);
const PLACE = { title: "#", value: (row) => row.order, show: (row) => [row.place ?? ""] };
const CODEC = { ...textColumn("codec", (row) => row.codec), show: codecCell, className: "text codec" };
const GROUP = textColumn("group", (row) => row.group);
const APPROACH = [textColumn("driven by", (row) => row.driver), textColumn("new field", (row) => row.newField)];
const VERDICT = textColumn("verdict", (row) => row.verdict);

const sorting = { column: PLACE, direction: 1 };

/** A row with no figure comes last, whichever way the column is sorted. */
function compareRows(a, b) {
  const [x, y] = [a, b].map(sorting.column.value);
  if (x == null || y == null) return (x == null) - (y == null);
  return sorting.direction * (x < y ? -1 : x > y ? 1 : 0);
}

function heading(column, redraw) {
  const onclick = () => {
    sorting.direction = sorting.column === column ? -sorting.direction : 1;
    sorting.column = column;
    redraw();
    document.querySelector("th[aria-sort] button").focus();
  };
  const cell = element("th", { className: column.className ?? "", scope: "col" }, element("button", { type: "button", onclick }, column.title));
  if (sorting.column === column) cell.setAttribute("aria-sort", sorting.direction > 0 ? "ascending" : "descending");
  return cell;
}

/** What decides comes first, so that a narrow screen has it: the figure that ranks, and then garbage. */
function inOrderOfWeight(columns, ranked) {
  const first = [ranked, "observed " + ranked, "own p50", "p50", "B/op", "GC max", "bytes"].flatMap((title) => columns.filter((column) => column.title === title));
  return [...new Set([...first, ...columns])];
}

/** `ranked` is the title of the figure that the rows are ranked by. */
function drawTable(groups, ranked) {
  const all = groups.flatMap((group) => group.rows.filter(isWanted).map((row) => ({ ...row, group: group.title }))).map((row, order) => ({ ...row, order }));
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  const rows = all.filter((row) => {
    const text = [row.codec, groups.length > 1 ? row.group : "", row.status, row.verdict].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  }).sort(compareRows);
  const lead = [PLACE, CODEC, ...(groups.length > 1 ? [GROUP] : [])];
  const known = [...FIGURE_COLUMNS, ...APPROACH].filter((column) => all.some((row) => column.value(row) != null));
  const figures = inOrderOfWeight(known, ranked);
  if (data.budgets.length) figures.splice(1, 0, VERDICT);
  const cells = (row, columns) => columns.map((column) => element("td", { className: column.className ?? "" }, ...column.show(row)));
  const table = byId("rows");
  table.tHead.replaceChildren(element("tr", {}, ...[...lead, ...figures].map((column) => heading(column, () => drawTable(groups, ranked)))));
  table.tBodies[0].replaceChildren(...rows.map((row) => element("tr", {}, ...cells(row, lead), ...(row.cells == null
    ? [element("td", { colSpan: figures.length, className: "text why" }, row.reason ?? row.notes[0])]
    : cells(row, figures)))));
  byId("count").textContent = rows.length + " of " + all.length + " rows";
}
