// The heat map of Play: for each cell, how many solutions have a queen there.

import { allCells, without } from "./cells.js";
import { heat, text } from "./marks.js";
import { number } from "./words.js";

/** Sizes of type, in cells: the usual one, and the largest whose digits stay inside a cell. */
const USUAL_FIGURE = 0.34;
const TALLEST_FIGURE = 1.1;
/** As a share of the type's size. */
const DIGIT_WIDTH = 0.62;

const rounded = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 0 });

/**
 * Figures are exact if they fit a cell at a readable size, else rounded, else left out.
 * @param {number[][]} counts
 * @param {Cell[]} queens
 * @param {number} smallestText In cells.
 */
export function heatMap(counts, queens, smallestText) {
  const used = without(allCells(counts.length), queens)
    .map((cell) => ({ cell, count: counts[cell[0]][cell[1]] }))
    .filter(({ count }) => count > 0);
  const most = Math.max(0, ...used.map(({ count }) => count));
  const shades = used.map(({ cell, count }) => heat(cell, count / most));

  for (const spell of [String, rounded.format]) {
    const longest = Math.max(1, ...used.map(({ count }) => spell(count).length));
    const fitting = Math.min(0.9 / (DIGIT_WIDTH * longest), TALLEST_FIGURE);
    if (fitting >= smallestText) {
      const size = Math.max(Math.min(fitting, USUAL_FIGURE), smallestText);
      const figures = used.map(({ cell: [row, col], count }) =>
        text(spell(count), [row + 0.5, col + 0.5], size, "figure"),
      );
      const legend = "Each number counts the solutions that have a queen on that cell.";
      return { marks: [...shades, ...figures], legend };
    }
  }
  const legend = `The deeper a cell's shade, the more solutions use it: up to ${number(most)}.`;
  return { marks: shades, legend };
}
