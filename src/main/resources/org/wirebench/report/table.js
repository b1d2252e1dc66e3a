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
  return [notes.length
    ? element("details", {}, element("summary", {}, row.codec), element("ul", {}, ...notes.map((note) => element("li", {}, note))))
    : row.codec];
}

const textColumn = (title, value) => ({ title, value, show: (row) => [value(row) ?? ""], className: "text" });

const FIGURE_COLUMNS = data.columns.map(figureColumn);
const PLACE = { title: "#", value: (row) => row.order, show: (row) => [row.place ?? ""] };
const CODEC = { ...textColumn("codec", (row) => row.codec), show: codecCell, className: "text codec" };
const GROUP = textColumn("group", (row) => row.group);
const STATUS = textColumn("status", (row) => row.status);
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

function drawTable(groups) {
  const all = groups.flatMap((group) => group.rows.map((row) => ({ ...row, group: group.title }))).map((row, order) => ({ ...row, order }));
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  const rows = all.filter((row) => {
    const text = [row.codec, groups.length > 1 ? row.group : "", row.status, row.verdict, row.reason, ...row.notes].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  }).sort(compareRows);
  const lead = [PLACE, CODEC, ...(groups.length > 1 ? [GROUP] : []), STATUS, ...(data.budgets.length ? [VERDICT] : [])];
  const figures = FIGURE_COLUMNS.filter((column) =>  all.some((row) => column.value(row) != null));
  const cells = (row, columns) => columns.map((column) => element("td", { className: column.className ?? "" }, ...column.show(row)));
  const table = byId("rows");
  table.tHead.replaceChildren(element("tr", {}, ...[...lead, ...figures].map((column) => heading(column, () => drawTable(groups)))));
  table.tBodies[0].replaceChildren(...rows.map((row) => element("tr", {}, ...cells(row, lead), ...(row.cells == null
    ? [element("td", { colSpan: figures.length, className: "text why" }, row.reason ?? row.notes[0])]
    : cells(row, figures)))));
  byId("count").textContent = rows.length + " of " + all.length + " rows";
}
