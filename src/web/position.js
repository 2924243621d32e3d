// What a player has put on a board, in the order of play. A hint's move rests on the moves before
// it, and goes when one of those does.

import { allCells, same, without } from "./cells.js";

/** @typedef {{cell: Cell, content: string, byHint: boolean}} Move */
/** @typedef {{n: number, moves: Move[]}} Position Earliest first, and one move at most a cell. */

export const EMPTY = ".";
export const CROSS = "x";
export const QUEEN = "Q";

/** @type {(n: number) => Position} */
export const emptyPosition = (n) => ({ n, moves: [] });

/** @type {(position: Position, cell: Cell) => string} */
export const contentOf = ({ moves }, cell) =>
  moves.find((move) => same(move.cell, cell))?.content ?? EMPTY;

/** @type {(moves: Move[], content: string) => Cell[]} */
export const cellsWith = (moves, content) =>
  moves.filter((move) => move.content === content).map(({ cell }) => cell);

/** Without a hint's crosses, which only show what the other moves imply. @param {Position} _ */
export const premisesOf = ({ moves }) =>
  moves.filter((move) => !move.byHint || move.content === QUEEN);

/**
 * @param {Position} position
 * @param {Cell[]} cells
 * @param {string} content
 * @param {{byHint?: boolean, hasOneSolution?: boolean}} options With one solution, what a hint
 *   says is true whichever crosses stand.
 * @returns {Position} `position` itself if nothing changes.
 */
export function put(position, cells, content, { byHint = false, hasOneSolution = false } = {}) {
  const { n, moves } = position;
  const changed = without(cells, cellsWith(moves, content));
  const lifted = new Set(changed.map(String));
  const premise = premisesOf(position).find(
    (move) => lifted.has(String(move.cell)) && (move.content === QUEEN || !hasOneSolution),
  );
  const sound = premise ? moves.indexOf(premise) : moves.length;
  const kept = moves.filter(
    (move, i) => !lifted.has(String(move.cell)) && (i < sound || !move.byHint),
  );
  const added = content === EMPTY ? [] : changed.map((cell) => ({ cell, content, byHint }));
  const isSame = kept.length === moves.length && added.length === 0;
  return isSame ? position : { n, moves: [...kept, ...added] };
}

/**
 * As "8:Q32!x0a": the size, then each move's content, row and column, after a ! if it is a hint's.
 * @param {Position} position
 */
export function pack({ n, moves }) {
  const spelled = moves.map(
    ({ cell: [row, col], content, byHint }) =>
      `${byHint ? "!" : ""}${content}${row.toString(36)}${col.toString(36)}`,
  );
  return `${n}:${spelled.join("")}`;
}

/** @type {(text: string) => Position} */
function unpack(text) {
  const moves = [...text.matchAll(/(!?)([Qx])(\w)(\w)/g)].map(([, mark, content, row, col]) => ({
    cell: /** @type {Cell} */ ([parseInt(row, 36), parseInt(col, 36)]),
    content,
    byHint: mark !== "",
  }));
  return { n: parseInt(text), moves };
}

/**
 * Release a123ca5 stored a character for each cell, so the order comes from the position before.
 * @type {(grid: string, before: Position | undefined) => Position}
 */
function fromGrid(grid, before) {
  const n = Math.sqrt(grid.length);
  let position = before?.n === n ? before : emptyPosition(n);
  for (const content of [EMPTY, CROSS, QUEEN]) {
    position = put(
      position,
      allCells(n).filter((_, i) => grid[i] === content),
      content,
    );
  }
  return position;
}

/** @param {unknown} stored A game's positions, earliest first. */
export function unpackAll(stored) {
  /** @type {Position[]} */
  const positions = [];
  for (const text of Array.isArray(stored) ? stored.map(String) : []) {
    positions.push(text.includes(":") ? unpack(text) : fromGrid(text, positions.at(-1)));
  }
  return positions;
}
