// The algorithms of /trace as Watch presents them, and the table that compares their totals.

import { withQuery } from "./address.js";
import { element, html, markCurrent } from "./dom.js";
import { LIMITS } from "./limits.js";
import { Loader } from "./loader.js";
import { counted, number } from "./words.js";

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

const rows = element("watch-totals");
const pictureLink = element("watch-picture");
export const totalsLoader = new Loader(rows);

/**
 * @param {Search} search
 * @param {import("./api.js").Totals} [totals]
 */
function rowOf(search, totals) {
  const moves = totals && (totals.solutions ? counted(totals.moves, "move") : "gives up");
  const cells =
    totals && hasTree(search)
      ? [totals.placed, totals.rejected].map((total) => html("td", {}, number(total)))
      : [html("td", { colspan: 2 }, moves ?? "too large")];
  return html("tr", {}, html("th", { scope: "row" }, ALGORITHMS[search.algorithm].name), ...cells);
}

/** @param {Search} chosen */
export function showTotals(chosen) {
  const goal = chosen.first ? "To the first solution" : "The whole search";
  pictureLink.hidden = true;
  pictureLink.setAttribute("href", withQuery("tree.svg", parametersOf(chosen)));
  totalsLoader.run(
    async (client) => {
      const loaded = [];
      for (const algorithm of ALGORITHM_IDS) {
        const search = { ...chosen, algorithm };
        const parameters = { ...parametersOf(search), limit: 1 };
        const { totals } =
          search.n <= largestSize(search) ? await client.ask("trace", parameters) : {};
        loaded.push(rowOf(search, totals));
        if (totals && algorithm === chosen.algorithm) {
          pictureLink.hidden = totals.placed > LIMITS.tree;
        }
      }
      element("watch-goal").textContent = `${goal} at size ${chosen.n}`;
      rows.replaceChildren(...loaded);
      markCurrent(loaded, loaded[ALGORITHM_IDS.indexOf(chosen.algorithm)]);
    },
    () => rows.replaceChildren(),
  );
}
