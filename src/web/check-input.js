// The fields of Check. What they hold is kept in the address, so no change of view or reload loses it.

import { follow, lastAddress, writeAddress } from "./address.js";
import { keepText, keptText, newTextKey } from "./check-texts.js";
import { element, html, input, onPress } from "./dom.js";
import { LIMITS } from "./limits.js";
import { showNote } from "./notices.js";
import { parseWhole, readNumber } from "./numbers.js";
import { tabStore } from "./storage.js";

const EXAMPLES = {
  Grid: "_ Q _ _ _ _\n_ _ _ Q _ _\n_ _ _ _ _ Q\nQ _ _ _ _ _\n_ _ Q _ _ _\n_ _ _ _ Q _",
  Mistake: "[0, 4, 7, 5, 2, 6, 3, 1]",
  Squares: "b4 d3 a2 c1",
  List: "1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 2 5\n1 3 5 0 2 4",
};
const LONGEST_IN_ADDRESS = 100_000;
const SIZES = { name: "Size", most: LIMITS.find, fallback: 0 };

const textField = input("check-text");
const sizeField = input("check-size");
const baseField = input("check-base");
const expectField = input("check-expect");
const strictSwitch = input("check-strict");
const undoButton = element("check-undo");

/** Under which key the field's text is kept, if it is too long for the address. */
let textKey = "";

/** @param {string} size */
function options(size) {
  const expect = expectField.value === "all" ? "" : expectField.value;
  return { n: size, base: baseField.value, expect, strict: strictSwitch.checked };
}

export function readInput() {
  const n = readNumber(sizeField.value, SIZES);
  return { text: textField.value, ...options(n ? String(n) : "") };
}

function record() {
  const text = textField.value;
  const isLong = text.length > LONGEST_IN_ADDRESS;
  textKey = isLong ? textKey || newTextKey() : "";
  const size = parseWhole(sizeField.value) || "";
  writeAddress("check", { ...options(String(size)), text: !isLong && text, kept: textKey });
  undoButton.hidden = !tabStore.get("before example") || !Object.values(EXAMPLES).includes(text);
}

async function recordText() {
  record();
  if (textKey && !(await keepText(textKey, textField.value))) {
    showNote("This browser will not keep so long a text, so a reload would lose it.");
  }
}

/**
 * @param {Link} link
 * @returns {Promise<boolean>} False if the user has moved on meanwhile.
 */
export async function fillFromLink(link) {
  const key = link.text("kept");
  sizeField.value = String(link.number("n", SIZES) || "");
  baseField.value = link.choice("base", ["0", "1"], "");
  expectField.value = link.choice("expect", ["all", "unique", "one", "last", "count"], "all");
  strictSwitch.checked = link.flag("strict");
  if (!key || key !== textKey) {
    const address = location.hash;
    const text = key ? await keptText(key) : link.text("text");
    if (location.hash !== address) {
      return false;
    }
    if (text === undefined) {
      showNote(
        "This text was too long for a link, and only the browser that it was pasted in has it.",
      );
    }
    textField.value = text ?? "";
    textKey = key;
  }
  // A link may hold more text than the page would put in one.
  (key ? record : recordText)();
  return true;
}

/** @param {string} text */
function showExample(text) {
  if (!Object.values(EXAMPLES).includes(textField.value)) {
    tabStore.set("before example", lastAddress("check"));
  }
  textField.value = text;
  sizeField.value = baseField.value = "";
  expectField.value = "all";
  strictSwitch.checked = false;
  record();
}

/**
 * Tints whole lines, which count from 1. Selecting them would let the next key delete them.
 * @param {number} first
 * @param {number} last
 */
export function markLines(first, last) {
  // A fraction of a pixel is rounded in each line, which would add up.
  const height = Math.round(parseFloat(getComputedStyle(textField).lineHeight));
  textField.style.lineHeight = `${height}px`;
  textField.style.backgroundSize = `100% ${(last - first + 1) * height}px`;
  textField.style.backgroundPositionY = `${(first - 1) * height}px`;
}

export function scrollToMark() {
  const { backgroundPositionY, lineHeight } = textField.style;
  textField.scrollTop = parseFloat(backgroundPositionY) - parseFloat(lineHeight) / 2;
}

/** @param {(typing: boolean) => void} onChange */
export function watchInput(onChange) {
  for (const field of [textField, sizeField, baseField, expectField, strictSwitch]) {
    field.addEventListener("input", () => {
      (field === textField ? recordText : record)();
      onChange(field === textField || field === sizeField);
    });
  }
  for (const [name, text] of Object.entries(EXAMPLES)) {
    const button = onPress(html("button", {}, name), () => {
      showExample(text);
      onChange(false);
    });
    undoButton.before(button);
  }
}

onPress(undoButton, () => follow(tabStore.get("before example")));
