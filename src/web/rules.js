// Puzzles, and which cells attack each other in them. The page knows the rules itself, so that it
// shows a clash or a finished board at once, and with no server.

import { allCells, spellCells, without } from "./cells.js";

/** @typedef {{a: Cell, b: Cell, line: string}} Conflict */
/** @typedef {{kind: string, id: number | string}} Unit A row, a column or a region. */

/**
 * @typedef {object} Puzzle
 * @property {number} n
 * @property {Cell[]} queens Given, so the player cannot lift them.
 * @property {Cell[]} blocked
 * @property {string[]} [regions] Rows of letters. With them, diagonals reach only one cell.
 */

/** @type {(n: number) => Puzzle} */
export const emptyPuzzle = (n) => ({ n, queens: [], blocked: [] });

/**
 * The puzzle as the parameters of a request or a link.
 * @param {Puzzle} puzzle
 */
export function spellPuzzle({ n, queens, blocked, regions }) {
  const shape = regions ? { regions: regions.join("/") } : { n };
  return { ...shape, queens: spellCells(queens), blocked: spellCells(blocked) };
}

/** @type {(puzzle: Puzzle, a: Cell, b: Cell) => string | undefined} */
function sharedLine({ regions }, a, b) {
  const down = Math.abs(a[0] - b[0]);
  const across = Math.abs(a[1] - b[1]);
  if (down === 0 || across === 0) {
    return down === 0 ? "row" : "column";
  }
  if (regions && regions[a[0]][a[1]] === regions[b[0]][b[1]]) {
    return "region";
  }
  return down === across && (!regions || down === 1) ? "diagonal" : undefined;
}

/**
 * The cells that `queens` attack, other than their own and the blocked ones.
 * @param {Puzzle} puzzle
 * @param {Cell[]} queens
 */
export function attackedCells(puzzle, queens) {
  const free = without(allCells(puzzle.n), [...queens, ...puzzle.blocked]);
  return free.filter((cell) => queens.some((queen) => sharedLine(puzzle, queen, cell)));
}

/**
 * @param {Puzzle} puzzle
 * @param {Cell[]} queens
 * @returns {Conflict[]}
 */
export function conflictsOf(puzzle, queens) {
  return queens.flatMap((a, i) =>
    queens.slice(i + 1).flatMap((b) => {
      const line = sharedLine(puzzle, a, b);
      return line ? [{ a, b, line }] : [];
    }),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Unit} unit
 */
export function cellsOfUnit({ n, regions }, { kind, id }) {
  return allCells(n).filter(
    ([row, col]) => id === { row, column: col, region: regions?.[row][col] }[kind],
  );
}
