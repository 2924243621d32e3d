// Numbers, cells and times as the page spells them.

const LONGEST_QUOTE = 40;

const digits = new Intl.NumberFormat("en");
const lists = new Intl.ListFormat("en-GB");

/** @param {number} value */
export function number(value) {
  return digits.format(value);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Cell} cell */
export function place([row, col]) {
  return `row ${row}, column ${col}`;
}

/** A user's text inside a sentence, cut if it is long. @param {string} text */
export function quoted(text) {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

/** As in "rows 1, 2 and 5". @param {(string | number)[]} items */
export function listed(items) {
  return lists.format(items.map(String));
}

/** As a clock shows it: 1:05, or 1:01:05. @param {number} seconds */
export function duration(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = parts.map((part) => String(part).padStart(2, "0")).join(":");
  return padded.replace(/^(00:)?0?/, "");
}
