// The letters that the editor paints with.

import { element, html, markCurrent, onPress } from "./dom.js";
import { colourOf, LETTERS } from "./regions.js";

const palette = element("editor-palette");
/** @type {string[]} */
let letters = [];
/** The letter that was picked. */
export let brush = LETTERS[0];

/** @param {string} letter The first on offer stands in for one that is not. */
export function pick(letter) {
  brush = letters.includes(letter) ? letter : letters[0];
  markCurrent(palette.children, palette.children[letters.indexOf(brush)]);
}

/** @param {string} letter */
function letterButton(letter) {
  const button = html("button", { "aria-label": `Region ${letter}` }, letter);
  button.style.background = colourOf(letter);
  return onPress(button, () => pick(letter));
}

/**
 * Offers the letters in use, and as many others as make n.
 * @param {string[]} rows
 */
export function showPalette(rows) {
  const used = [...LETTERS].filter((letter) => rows.join("").includes(letter));
  const unused = [...LETTERS].filter((letter) => !used.includes(letter));
  letters = [...used, ...unused.slice(0, Math.max(0, rows.length - used.length))].sort();
  if (palette.textContent !== letters.join("")) {
    palette.replaceChildren(...letters.map(letterButton));
  }
  pick(brush);
}
