// What every part of the page shares. Text from a run enters the page only as a text node.

const data = JSON.parse(document.getElementById("data").textContent);
const PERCENTILES = { "50": Math.log10(2), "99": 2, "99.9": 3, "99.99": 4, "99.999": 5 };
const NAMED_PERCENTILES = Object.values(PERCENTILES).sort((a, b) => a - b);

const byId = (id) => document.getElementById(id);
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
const grouped = (number) => number.toLocaleString("en-US");

/** Whether a row is driven as the reader has asked, and takes a new field or not as asked. The floor is always shown. */
const isWanted = (row) => row.control || ["driver", "newField"].every((key) => ["", row[key]].includes(byId(key).value));

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child != null));
  return node;
}

/** Three significant digits, as in the other reports. */
function duration(ns) {
  const rounded = Number(ns.toPrecision(3));
  const unit = Math.min(3, Math.floor(Math.log10(Math.max(1, rounded)) / 3));
  return Number((rounded / 1000 ** unit).toPrecision(3)) + "\u00a0" + ["ns", "µs", "ms", "s"][unit];
}

function compact(number) {
  return number < 1e5 ? grouped(number) : number.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
}
