// How regions look. Borders and letters tell them apart; colour only helps.

import { allCells } from "./cells.js";
import { svg } from "./dom.js";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
export const UNPAINTED = ".";

/** Light enough for dark pieces in both themes. The first ten differ most. */
const COLOURS = `
  #c5aef0 #ffc88f #96c2ff #b0e0a0 #ff9e8f #e9f08c #dfe0e2 #f5b0d8 #8fdcd8 #c9b99c
  #ffdf6b #a6b0d8 #74cba4 #ffe0dc #d69cc0 #cdeefc #b9c46f #e5a86e #e8d6ff #a3bcb5`
  .trim()
  .split(/\s+/);

/** What authors call the first of those colours. */
const COLOUR_NAMES = `
  purple|violet|🟪|🟣|💜 orange|🟧|🟠|🧡 blue|🟦|🔵|💙 green|🟩|🟢|💚 red|🟥|🔴|❤ lime
  gr[ae]y|white|⬜|⚪|🤍 pink|🩷 teal|cyan|🩵 brown|🟫|🟤|🤎 yellow|🟨|🟡|💛 black|⬛|⚫|🖤`
  .trim()
  .split(/\s+/)
  .map((names) => new RegExp(names, "i"));

/** @type {Cell[]} */
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** @type {(letter: string) => string} */
export const colourOf = (letter) => COLOURS[LETTERS.indexOf(letter) % COLOURS.length] ?? "#fff";

/**
 * A different letter for each label. A letter keeps itself, a colour gets the letter of that
 * colour, and the others get what is left, in their own order.
 * @param {string[]} labels
 */
export function lettersFor(labels) {
  const letters = labels.map((label) => (/^[a-z.]$/i.test(label) ? label : ""));
  COLOUR_NAMES.forEach((names, i) => {
    const named = labels.findIndex((label, j) => !letters[j] && names.test(label));
    if (named >= 0 && !letters.includes(LETTERS[i])) {
      letters[named] = LETTERS[i];
    }
  });
  const free = [...LETTERS].filter((letter) => !letters.includes(letter));
  const others = labels.filter((_, i) => !letters[i]);
  others.sort(new Intl.Collator("en", { numeric: true }).compare);
  return letters.map((letter, i) => letter || free[others.indexOf(labels[i])]);
}

/** Whether every cell is painted, in n regions. @param {string[]} regions */
export function isLevel(regions) {
  const letters = new Set(regions.join(""));
  return letters.size === regions.length && !letters.has(UNPAINTED);
}

/** The path that covers `cells`. @type {(cells: Cell[]) => string} */
export const areaPath = (cells) => cells.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");

/** The path along each edge between one of `cells` and any other cell. @param {Cell[]} cells */
export function borderPath(cells) {
  const inside = new Set(cells.map(String));
  const edges = cells.flatMap(([row, col]) =>
    SIDES.filter(([down, across]) => !inside.has(String([row + down, col + across]))).map(
      ([down, across]) =>
        `M${col + Math.max(across, 0)} ${row + Math.max(down, 0)}${down ? "h" : "v"}1`,
    ),
  );
  return edges.join("");
}

/** The path along all edges between cells. @param {number} n */
export function gridPath(n) {
  return Array.from({ length: n }, (_, i) => `M0 ${i}H${n}M${i} 0V${n}`).join("");
}

/**
 * The connected parts of all regions, each with its cells in reading order.
 * @param {string[]} regions
 */
export function partsOf(regions) {
  const unvisited = new Set(allCells(regions.length).map(String));
  const parts = [];
  for (const start of allCells(regions.length)) {
    const letter = regions[start[0]][start[1]];
    const cells = letter !== UNPAINTED && unvisited.delete(String(start)) ? [start] : [];
    // The loop also visits the cells that it appends.
    for (const [row, col] of cells) {
      for (const [down, across] of SIDES) {
        const next = /** @type {Cell} */ ([row + down, col + across]);
        if (regions[next[0]]?.[next[1]] === letter && unvisited.delete(String(next))) {
          cells.push(next);
        }
      }
    }
    if (cells.length > 0) {
      parts.push({ letter, cells: cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]) });
    }
  }
  return parts;
}

/** @param {string[]} regions */
export function regionShapes(regions) {
  const parts = partsOf(regions);
  const borders = parts.map(({ cells }) => borderPath(cells)).join("");
  return [
    ...parts.map(({ letter, cells }) =>
      svg("path", { class: "region", d: areaPath(cells), fill: colourOf(letter) }),
    ),
    svg("path", { class: "grid-lines", d: gridPath(regions.length) }),
    svg("path", { class: "region-borders", d: borders }),
  ];
}

/**
 * Reads a square of letters, with rows on lines or between slashes. A dot is in no region yet.
 * @param {string} text
 * @param {number} largest
 * @returns {string[] | undefined} Undefined for any other text.
 */
export function readLetters(text, largest) {
  const rows = text.trim().split(/\s*[/\n]\s*/);
  const isSquare = rows.every((row) => row.length === rows.length && /^[a-z.]+$/i.test(row));
  return isSquare && rows.length <= largest ? rows : undefined;
}
