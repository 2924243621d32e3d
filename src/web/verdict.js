// The card that judges a position or a pasted text.

import { html } from "./dom.js";
import { counted } from "./words.js";

/**
 * @typedef {object} Verdict
 * @property {"plain" | "good" | "warn" | "bad"} tone
 * @property {string} title
 * @property {string} text
 * @property {string[]} [points]
 */

const MOST_PAIRS_LISTED = 3;

/**
 * @param {HTMLElement} card
 * @param {Verdict} verdict
 */
export function showVerdict(card, { tone, title, text, points = [] }) {
  card.className = `verdict ${tone}`;
  // A screen reader would announce the same words again.
  if (card.textContent === [title, text, ...points].join("")) {
    return;
  }
  card.replaceChildren(html("h2", {}, title), html("p", {}, text));
  if (points.length > 0) {
    card.append(html("ul", {}, ...points.map((point) => html("li", {}, point))));
  }
}

/**
 * @param {Conflict[]} conflicts
 * @param {boolean} truncated Whether there are more.
 * @param {number} base What rows and columns count from.
 * @returns {Verdict}
 */
export function conflictVerdict(conflicts, truncated = false, base = 0) {
  const name = (/** @type {number[]} */ [row, col]) => `${row + base}:${col + base}`;
  const blocked = conflicts.find(({ line }) => line === "blocked");
  if (blocked) {
    const text = `She stands on ${name(blocked.a)}, as row:column.`;
    return { tone: "bad", title: "A queen is on a blocked cell", text };
  }
  const pairs = `${truncated ? "Over " : ""}${counted(conflicts.length, "attacking pair")}`;
  const listed = conflicts.slice(0, MOST_PAIRS_LISTED);
  return {
    tone: "bad",
    title: "Queens attack each other",
    text: `${pairs}, as row:column${listed.length < conflicts.length ? ", starting with" : ""}:`,
    points: listed.map(({ a, b, line }) => `${name(a)} and ${name(b)} share a ${line}`),
  };
}
