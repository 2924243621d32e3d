// The table that compares the algorithms' whole searches at one size.

import { withQuery } from "./address.js";
import { element, html, markCurrent } from "./dom.js";
import { LIMITS } from "./limits.js";
import { Loader } from "./loader.js";
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  hasTree,
  largestSize,
  parametersOf,
} from "./watch-algorithms.js";
import { counted, number } from "./words.js";

/** @typedef {import("./watch-algorithms.js").Search} Search */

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
