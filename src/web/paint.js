// Paints a board, or a square part of it, on a canvas: for the plot of a large board, and for a
// picture to keep.

import { element } from "./dom.js";
import { areaPath, borderPath, colourOf, gridPath, partsOf } from "./regions.js";

/** @typedef {{top: number, left: number, side: number}} Part In cells. */

const CANVAS_PIXELS = 1200;
/** With more cells a side, a queen that keeps to its square is too small to see. */
const MOST_SQUARES = { whole: 100, part: 25 };
const MOST_CROWNS = 150;
/** Off the squares a crown is enlarged, as far as it can be without touching another. */
const CROWN_PIXELS = { least: 32, most: 48 };

/** A picture to keep has these in both themes. */
const ON_PAPER = { light: "#f2ead8", dark: "#b9c7b4", piece: "#1c2421", dot: "#17654f" };

/** The queen of index.html, in a box of 100 by 100. */
const crown = new Path2D(element("queen-shape").getAttribute("d") ?? "");

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Part} part
 */
function paintSquares(pen, { top, left, side }) {
  for (let row = 0; row < side; row++) {
    for (let col = (top + left + row + 1) % 2; col < side; col += 2) {
      pen.fillRect(col, row, 1, 1);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} regions
 */
function paintRegions(pen, regions) {
  const parts = partsOf(regions);
  for (const { letter, cells } of parts) {
    pen.fillStyle = colourOf(letter);
    pen.fill(new Path2D(areaPath(cells)));
  }
  pen.strokeStyle = ON_PAPER.piece;
  pen.lineCap = "square";
  pen.lineWidth = 0.01;
  pen.stroke(new Path2D(gridPath(regions.length)));
  pen.lineWidth = 0.07;
  pen.stroke(new Path2D(parts.map(({ cells }) => borderPath(cells)).join("")));
}

/**
 * @param {Cell[]} queens
 * @param {number} cell Its width in pixels.
 * @returns {number} The width of a crown, or 0 where there is room only for dots.
 */
function roomForCrowns(queens, cell) {
  if (queens.length > MOST_CROWNS) {
    return 0;
  }
  const gaps = queens.flatMap(([row, col], i) =>
    queens.slice(0, i).map(([y, x]) => Math.max(Math.abs(row - y), Math.abs(col - x)) * cell),
  );
  const width = Math.min(CROWN_PIXELS.most, ...gaps);
  return width < CROWN_PIXELS.least ? 0 : width;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Cell[]} queens
 * @param {Part} part
 * @param {number} crownWidth 0 for dots.
 */
function paintQueens(pen, queens, { top, left, side }, crownWidth) {
  const cell = CANVAS_PIXELS / side;
  const dot = Math.min(12, Math.max(0.6, (0.35 * CANVAS_PIXELS) / Math.sqrt(queens.length)));
  const size = crownWidth || dot;
  pen.resetTransform();
  for (const [row, col] of queens) {
    const x = (col - left + 0.5) * cell - size / 2;
    const y = (row - top + 0.5) * cell - size / 2;
    if (crownWidth) {
      pen.setTransform(size / 100, 0, 0, size / 100, x, y);
      pen.fill(crown);
    } else {
      pen.fillRect(x, y, size, size);
    }
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene Regions and blocked cells are painted only on a whole board.
 * @returns {number} How many queens stand in the part.
 */
export function paint(canvas, scene, colours = ON_PAPER) {
  const { n, queens, regions, blocked = [], part = { top: 0, left: 0, side: n } } = scene;
  const { top, left, side } = part;
  const inPart = queens.filter(
    ([row, col]) => row >= top && row < top + side && col >= left && col < left + side,
  );
  const onSquares = side <= MOST_SQUARES[side === n ? "whole" : "part"];
  canvas.width = canvas.height = CANVAS_PIXELS;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const cell = CANVAS_PIXELS / side;
  pen.scale(cell, cell);
  pen.fillStyle = colours.light;
  pen.fillRect(0, 0, side, side);
  if (regions && side === n) {
    paintRegions(pen, regions);
  } else if (onSquares) {
    pen.fillStyle = colours.dark;
    paintSquares(pen, part);
  }
  pen.fillStyle = colours.piece;
  for (const [row, col] of side === n ? blocked : []) {
    pen.fillRect(col + 0.08, row + 0.08, 0.84, 0.84);
  }
  const crownWidth = onSquares ? cell : roomForCrowns(inPart, cell);
  pen.fillStyle = crownWidth ? colours.piece : colours.dot;
  paintQueens(pen, inPart, part, crownWidth);
  return inPart.length;
}
