// The algorithms of /trace as Watch presents them.

import { LIMITS } from "./limits.js";

/**
 * What /trace is asked for.
 * @typedef {{n: number, algorithm: keyof typeof ALGORITHMS, first: boolean, seed: number}} Search
 * @typedef {[code: string, line?: import("./watch-replay.js").Line, name?: string][]} Code
 */

/** @type {(isFull: string, nextRow: string) => Code} */
const lookingAhead = (isFull, nextRow) => [
  ["place(row):", "start"],
  [`  if ${isFull}: keep the board`, "solution", "solved"],
  ["  else for col in cells_left(row):"],
  ["    board[row][col] = 'Q'", "choose", "choose"],
  ["    cross out attacked cells", "eliminate", "eliminate"],
  ["    if a row runs out: pass", "dead_end", "dead end"],
  [`    else place(${nextRow})`, "recurse", "recurse"],
  ["    undo queen and crosses", "revert", "revert"],
];

export const ALGORITHMS = {
  backtracking: {
    name: "Backtracking",
    idea: "tries each cell of a row in turn, and steps back at a dead end.",
    /** @type {Code} */
    code: [
      ["place(row):", "start"],
      ["  if row == n: keep the board", "solution", "solved"],
      ["  else for col in 0 … n-1:"],
      ["    if is_valid(row, col):", "check", "check"],
      ["      board[row][col] = 'Q'", "choose", "choose"],
      ["      place(row + 1)", "recurse", "recurse"],
      ["      board[row][col] = '.'", "revert", "revert"],
    ],
  },
  forward_checking: {
    name: "Forward checking",
    idea: "rules out the cells that each queen attacks, and so sees a dead end early.",
    code: lookingAhead("row == n", "row + 1"),
  },
  fewest_cells: {
    name: "Fewest cells",
    idea: "is forward checking that always fills the row with the fewest cells left.",
    code: lookingAhead("all full", "tightest_row()"),
  },
  min_conflicts: {
    name: "Min-conflicts",
    idea: "starts with a queen in every row, and repairs the board a move at a time.",
    /** @type {Code} */
    code: [
      ["put a queen in each row", "scatter", "scatter"],
      ["while some queen is attacked:"],
      ["  if out of moves: stop", "give_up", "give up"],
      ["  pick an attacked queen", "pick", "pick"],
      ["  count attackers along her row", "count", "count"],
      ["  move her where they are fewest", "move", "move"],
      ["keep the board", "solution", "solved"],
    ],
  },
};

export const ALGORITHM_IDS = /** @type {Search["algorithm"][]} */ (Object.keys(ALGORITHMS));

/** @param {Omit<Search, "n" | "seed">} search */
export const hasTree = ({ algorithm }) => algorithm !== "min_conflicts";

/** @param {Omit<Search, "n" | "seed">} search */
export function largestSize(search) {
  return !hasTree(search) ? LIMITS.list : search.first ? LIMITS.traceToFirst : LIMITS.trace;
}

/** For /trace and for links, with the defaults left out. @param {Search} search */
export function parametersOf({ n, algorithm, first, seed }) {
  return {
    n,
    algorithm: algorithm !== "backtracking" && algorithm,
    first,
    seed: algorithm === "min_conflicts" && seed > 0 && seed,
  };
}
