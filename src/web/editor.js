// The editor: an author paints or pastes regions, and sees how many solutions they have.

import { follow, withQuery, writeAddress } from "./address.js";
import { Problem } from "./api.js";
import { Board } from "./board.js";
import { allCells, fromColumns, without } from "./cells.js";
import { element, enable, html, input, markCurrent, onPress } from "./dom.js";
import { draftAsRead, draftOf, painted, restored, rowsOf, textOf } from "./editor-draft.js";
import { offerExport } from "./export.js";
import { Grid } from "./grid.js";
import { addShortcuts } from "./keys.js";
import { LIMITS } from "./limits.js";
import { Loader, orRefusal } from "./loader.js";
import { dot, halo, hollowQueen } from "./marks.js";
import { colourOf, isLevel, LETTERS, readLetters, UNPAINTED } from "./regions.js";
import { sizeStepper } from "./stepper.js";
import { tabStore } from "./storage.js";
import { UndoHistory } from "./undo.js";
import { showVerdict } from "./verdict.js";
import { counted, number, place } from "./words.js";

/** @typedef {import("./editor-draft.js").Draft} Draft */

const loader = new Loader();
const board = new Board(element("editor-board"));
const card = element("editor-verdict");
const palette = element("editor-palette");
const playButton = element("editor-play");
const textField = input("editor-text");
/** @type {UndoHistory<Draft>} */
const history = new UndoHistory(tabStore.get("editor")?.map(restored) ?? []);
const grid = new Grid({
  press: (cell) => paintCells([cell], false),
  secondary: (cell) => showPalette(letterAt(cell)),
  canDrag: () => true,
  drag: paintCells,
  keys: { delete: erase, backspace: erase },
});
const showSize = sizeStepper(element("editor-size"), { most: LIMITS.list }, (n) =>
  change({ n, paint: history.current.paint, labels: history.current.labels }),
);

/** Whether the last change was a keystroke in the text, with which the next makes one Undo. */
let isTyping = false;
let brush = LETTERS[0];

/** The regions, as a request or a link has them. */
const spelled = (draft = history.current) => ({ regions: rowsOf(draft).join("/") });

/** @param {Draft} draft */
const linkOf = (draft) => ({ ...spelled(draft), text: draft.isUnread && draft.text });

/** @type {(cell: Cell) => string} */
const letterAt = ([row, col]) => history.current.paint[row]?.[col] ?? UNPAINTED;

const unpainted = () => allCells(history.current.n).filter((cell) => letterAt(cell) === UNPAINTED);

/**
 * Offers the letters in use, and as many others as make n.
 * @param {string} wanted For the brush. The first on offer stands in for one that is not.
 */
function showPalette(wanted) {
  const rows = rowsOf(history.current);
  const used = [...LETTERS].filter((letter) => rows.join("").includes(letter));
  const unused = [...LETTERS].filter((letter) => !used.includes(letter));
  const letters = [...used, ...unused.slice(0, Math.max(0, rows.length - used.length))].sort();
  if (palette.textContent !== letters.join("")) {
    palette.replaceChildren(...letters.map(letterButton));
  }
  brush = letters.includes(wanted) ? wanted : letters[0];
  markCurrent(palette.children, palette.children[letters.indexOf(brush)]);
}

/** @param {string} letter */
function letterButton(letter) {
  const button = html("button", { "aria-label": `Region ${letter}` }, letter);
  button.style.background = colourOf(letter);
  return onPress(button, () => showPalette(letter));
}

/** @param {Cell[][]} solutions None, one or two. */
function draw([queens = [], other = []]) {
  const regions = rowsOf(history.current);
  const onlyInOther = without(other, queens);
  const differing = other.length > 0 ? [...onlyInOther, ...without(queens, other)] : [];
  const marks = [...unpainted().map(dot), ...differing.map(halo), ...onlyInOther.map(hollowQueen)];
  const label = `Regions, with ${counted(queens.length, "queen")}`;
  board.draw({ n: regions.length, regions, queens, covered: onlyInOther, marks, label });
  grid.label(regions.length, (cell) => {
    const letter = letterAt(cell);
    return `${place(cell)}: ${letter === UNPAINTED ? "unpainted" : `region ${letter}`}`;
  });
}

/** @type {(title: string, text?: string) => void} */
const say = (title, text = "") => showVerdict(card, { tone: "plain", title, text });

/**
 * The service's view of regions as they were typed, unless it refuses them.
 * @param {Client} client
 * @param {string} regions
 */
async function explain(client, regions) {
  say("Checking…");
  const answer = await orRefusal(client.ask("explain", { regions, limit: 1 }));
  if (answer instanceof Problem) {
    showVerdict(card, { tone: "bad", title: "Not a puzzle yet", text: answer.message });
    return undefined;
  }
  return answer;
}

/**
 * @param {Client} client
 * @param {{regions: string}} level It has several solutions.
 */
async function showSeveral(client, level) {
  const two = "The two shown differ on the discs: one has the solid queens, the other the hollow.";
  const tell = (/** @type {string} */ text) =>
    showVerdict(card, { tone: "warn", title: "Several solutions", text });
  tell(two);
  const isSmall = history.current.n <= LIMITS.regions;
  const answer = isSmall && (await orRefusal(client.ask("count", level)));
  if (answer && !(answer instanceof Problem)) {
    tell(`There are ${number(answer.count)}. ${two}`);
  }
}

/** @param {Client} client */
async function judge(client) {
  const level = spelled();
  const answer = await explain(client, level.regions);
  if (answer?.solutions === "none") {
    const text = "No placing has a queen in each row, column and region, with no two touching.";
    showVerdict(card, { tone: "bad", title: "No solution", text });
  } else if (answer) {
    const { solutions } = await client.ask("solve", { ...level, limit: 2, notation: "columns" });
    draw(solutions.map(fromColumns));
    enable(playButton, true);
    if (answer.solutions === "several") {
      return showSeveral(client, level);
    }
    const text = answer.difficulty
      ? `Its difficulty is ${answer.difficulty}.`
      : "It is harder than hard: the rules that hints use cannot finish it.";
    showVerdict(card, { tone: "good", title: "One solution", text });
  }
}

/** The regions of a pasted link, or else the text. @param {string} text */
const unwrapped = (text) => new URLSearchParams(text.split("?")[1]).get("regions") ?? text;

/** The service reads all but plain letters: emoji, numbers, words and JSON. @param {Client} client */
async function readText(client) {
  const { text = "" } = history.current;
  const { regions, labels } = (await explain(client, unwrapped(text))) ?? {};
  if (regions && labels) {
    history.replace({ ...draftAsRead({ regions, labels }), text });
    show();
  }
}

function show() {
  const draft = history.current;
  const { n, isUnread = false } = draft;
  if (textField.value !== textOf(draft)) {
    textField.value = textOf(draft);
  }
  writeAddress("editor", linkOf(draft));
  tabStore.set("editor", history.states);
  showSize(n);
  showPalette(brush);
  draw([]);
  // Paint would replace the text, which the author has yet to mend.
  element("editor-board").classList.toggle("unused", isUnread);
  grid.element.inert = isUnread;
  enable(element("editor-undo"), history.canUndo);
  enable(element("editor-clear"), isUnread || unpainted().length < n * n);
  enable(playButton, false);
  if (isUnread || unpainted().length === 0) {
    loader.run(isUnread ? readText : judge, () => say("Not checked"));
  } else {
    loader.stop();
    const advice = `Pick a letter and drag over the board, to make ${counted(n, "region")}.`;
    say(`${counted(unpainted().length, "cell")} to paint`, advice);
  }
}

/** @type {(next: Draft, continues?: boolean) => void} */
function change(next, continues) {
  isTyping = false;
  history.change(next, continues);
  show();
}

/** @type {(cells: Cell[], continues: boolean) => void} */
function paintCells(cells, continues) {
  change(painted(history.current, cells, brush), continues);
}

/** @param {Cell} cell */
function erase(cell) {
  change(painted(history.current, [cell], UNPAINTED));
}

/** @type {(draft: Draft, text: string) => Draft} */
function withText(draft, text) {
  const rows = readLetters(unwrapped(text), LIMITS.list);
  return rows ? { ...draftOf(rows), text } : { ...draft, text, isUnread: text.trim() !== "" };
}

/** @param {Event} event */
function onInput(event) {
  const isKeystroke = !/Paste|Drop/.test(/** @type {InputEvent} */ (event).inputType);
  change(withText(history.current, textField.value), isTyping && isKeystroke);
  isTyping = isKeystroke;
}

/** @param {Link} link */
export function open(link) {
  const rows = readLetters(link.text("regions"), LIMITS.list);
  const draft = rows ? draftOf(rows) : (history.current ?? draftOf([], 6));
  const text = link.text("text") || (rows ? "" : link.text("regions"));
  history.open(text ? withText(draft, text) : draft, linkOf);
  change(history.current);
}

/** Only a finished level can be played, and its link to edit shows the answer. */
function links() {
  const toEdit = { "Link to edit": withQuery("#editor", linkOf(history.current)) };
  const isFinished = !history.current.isUnread && isLevel(rowsOf(history.current));
  return isFinished ? { "Link to play": withQuery("#puzzle", spelled()), ...toEdit } : toEdit;
}

export function close() {
  loader.stop();
}

board.overlays = [grid.element];
textField.addEventListener("input", onInput);
textField.addEventListener("blur", () => (isTyping = false));
onPress(element("editor-clear"), () => change(draftOf([], history.current.n)));
onPress(element("editor-undo"), () => {
  history.undo();
  change(history.current);
});
onPress(playButton, () => follow(withQuery("#puzzle", spelled())));
addEventListener("resize", () => board.scene && board.draw(board.scene));
offerExport("editor", () => board.scene && { ...board.scene, queens: [] }, links);
const undo = () => element("editor-undo").click();
addShortcuts("editor", { u: undo, "control+z": undo });
