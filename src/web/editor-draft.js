// A level in the making: its paint, and the text that it was pasted from.

import { LETTERS, lettersFor, UNPAINTED } from "./regions.js";

/**
 * @typedef {object} Draft
 * @property {number} n
 * @property {string[]} paint Rows of letters. What lies beyond n returns when the board grows.
 * @property {Record<string, string>} labels What the pasted text called each letter.
 * @property {string} [text] As it was typed, until the board is changed.
 * @property {boolean} [isUnread] Whether the text is no level so far, and `paint` an earlier one.
 */

/** @type {(paint: string[], n?: number) => Draft} */
export const draftOf = (paint, n = paint.length) => ({ n, paint, labels: {} });

/** @type {(paint: string[], n: number) => string[]} */
const square = (paint, n) =>
  Array.from({ length: n }, (_, row) => (paint[row] ?? "").padEnd(n, UNPAINTED).slice(0, n));

/** @type {(draft: Draft) => string[]} */
export const rowsOf = ({ paint, n }) => square(paint, n);

/** @type {(draft: Draft, cells: Cell[], letter: string) => Draft} */
export function painted(draft, cells, letter) {
  const { n, paint, labels } = draft;
  const rows = square(paint, Math.max(n, paint.length)).map((row) => [...row]);
  if (cells.every(([row, col]) => rows[row][col] === letter)) {
    return draft;
  }
  cells.forEach(([row, col]) => (rows[row][col] = letter));
  return { n, paint: rows.map((row) => row.join("")), labels };
}

/**
 * @param {{regions: string[], labels: string[]}} read By the service, which letters from A on.
 * @returns {Draft}
 */
export function draftAsRead({ regions, labels }) {
  const letters = lettersFor(labels);
  const paint = regions.map((row) => row.replace(/./g, (read) => letters[LETTERS.indexOf(read)]));
  return {
    ...draftOf(paint),
    labels: Object.fromEntries(letters.map((one, i) => [one, labels[i]])),
  };
}

/** The text as it was typed, or else the paint in the author's labels. @param {Draft} draft */
export function textOf(draft) {
  const hasWords = Object.values(draft.labels).some((label) => /[\p{L}\p{N}]./u.test(label));
  const lines = rowsOf(draft).map((row) =>
    [...row].map((letter) => draft.labels[letter] ?? letter).join(hasWords ? "," : ""),
  );
  return draft.text ?? (draft.paint.length > 0 ? lines.join("\n") : "");
}

/** @param {Draft | string} stored Release a123ca5 stored the rows as one string. */
export function restored(stored) {
  return typeof stored === "string"
    ? draftOf(stored.match(new RegExp(`.{${Math.sqrt(stored.length)}}`, "g")) ?? [])
    : stored;
}
