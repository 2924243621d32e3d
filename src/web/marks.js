// The shapes that are drawn on a board. One cell is one unit wide.

import { allCells, distinct, without } from "./cells.js";
import { svg } from "./dom.js";
import { areaPath, borderPath } from "./regions.js";

/** @typedef {(cell: Cell) => SVGElement} Mark */

/** The size of the page's smallest text on a phone, and so of text on a board. */
export const TEXT_PIXELS = 12;

/** @type {(cell: Cell) => {x: number, y: number, width: number, height: number}} */
const box = ([row, col]) => ({ x: col, y: row, width: 1, height: 1 });

/** @type {(cell: Cell, r: number, kind: string) => SVGElement} */
const circle = ([row, col], r, kind) =>
  svg("circle", { class: kind, cx: col + 0.5, cy: row + 0.5, r });

/** @type {(cell: Cell, kind: string) => SVGElement} */
const twoStrokes = ([row, col], kind) =>
  svg("path", { class: kind, d: `M${col + 0.34} ${row + 0.34}l.32 .32m0-.32l-.32 .32` });

/** The dark squares: each row is one dashed stroke. @param {number} n */
export function squares(n) {
  const rows = Array.from({ length: n }, (_, row) => `M${1 - (row % 2)} ${row + 0.5}H${n}`);
  return svg("path", { class: "squares", d: rows.join("") });
}

/** @type {Mark} */
export const queen = (cell) => svg("use", { class: "queen", href: "#queen", ...box(cell) });

/** A queen that is being tried or suggested, or has just left. @type {Mark} */
export const hollowQueen = (cell) => svg("use", { class: "hollow", href: "#queen", ...box(cell) });

/** @type {Mark} */
export const disc = (cell) => circle(cell, 0.5, "queen");

/** Goes under a queen that is singled out, such as one that the puzzle gives. @type {Mark} */
export const halo = (cell) => circle(cell, 0.46, "halo");

/** @type {Mark} */
export const ring = (cell) => circle(cell, 0.46, "ring");

/** @type {Mark} */
export const dot = (cell) => circle(cell, 0.08, "dot");

/** @type {Mark} */
export const lit = (cell) => svg("rect", { class: "lit", ...box(cell) });

/** @type {(row: number, n: number) => SVGElement} */
export const litRow = (row, n) => svg("rect", { class: "lit-row", ...box([row, 0]), width: n });

/** @type {Mark} */
export const cross = (cell) => twoStrokes(cell, "cross");

/** @type {Mark} */
export const automaticCross = (cell) => twoStrokes(cell, "cross automatic");

/** @type {Mark} */
export const suggestedCross = (cell) =>
  svg("g", {}, circle(cell, 0.33, "suggested"), twoStrokes(cell, "cross suggested"));

/** A cell that the user has blocked. @type {Mark} */
export const block = (cell) =>
  svg("g", {}, svg("rect", { class: "block", ...box(cell) }), cross(cell));

/** A cell that the puzzle blocks. @type {Mark} */
export const givenBlock = ([row, col]) =>
  svg("rect", {
    class: "given-block",
    ...box([row + 0.08, col + 0.08]),
    width: 0.84,
    height: 0.84,
  });

/** @type {(cells: Cell[]) => SVGElement} */
export const stripes = (cells) => svg("path", { class: "stripes", d: areaPath(cells) });

/** @type {(cells: Cell[]) => SVGElement} */
export const outline = (cells) => svg("path", { class: "outline", d: borderPath(cells) });

/** @type {(cells: Cell[], n: number) => SVGElement} */
export const dimAllBut = (cells, n) =>
  svg("path", { class: "dimmed", d: areaPath(without(allCells(n), cells)) });

/** @type {(kind: "attack" | "clear", a: Cell, b: Cell) => SVGElement} */
export const line = (kind, a, b) =>
  svg("path", { class: kind, d: `M${a[1] + 0.5} ${a[0] + 0.5}L${b[1] + 0.5} ${b[0] + 0.5}` });

/**
 * A line between the queens of each pair, and a ring around each of them.
 * @param {{a: Cell, b: Cell}[]} pairs
 */
export function attacks(pairs) {
  const ends = distinct(pairs.flatMap(({ a, b }) => [a, b]));
  return [...pairs.map(({ a, b }) => line("attack", a, b)), ...ends.map(ring)];
}

/**
 * @param {string} content
 * @param {Cell} centre In cells, from the board's top left corner.
 * @param {number} size In cells.
 * @param {string} kind
 */
export function text(content, [y, x], size, kind) {
  // Drawn large and scaled down, since browsers lay tiny type out badly.
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return svg("text", { class: kind, transform, "font-size": 20 }, content);
}

/** A region's letter, over whatever its cell holds. @type {(letter: string, cell: Cell) => SVGElement} */
export const tag = (letter, [row, col]) =>
  svg(
    "g",
    { class: "tag" },
    circle([row, col], 0.48, ""),
    text(letter, [row + 0.5, col + 0.5], 0.75, "letter"),
  );

/**
 * A cell of the heat map.
 * @param {Cell} cell
 * @param {number} share From 0 to 1.
 */
export function heat(cell, share) {
  return svg(
    "g",
    {},
    svg("rect", { ...box(cell), fill: "var(--light-square)" }),
    svg("rect", { class: "heat", ...box(cell), opacity: 0.15 + 0.85 * share }),
  );
}
