// Browse: the solutions a page at a time, or a single one of a board too large to list.

import { writeAddress } from "./address.js";
import { urlOf } from "./api.js";
import { Board, emptyScene, LARGEST_DRAWN, thumbnail } from "./board.js";
import { fromColumns } from "./cells.js";
import { element, enable, html, input, markCurrent, onPress, setCaption } from "./dom.js";
import { offerExport } from "./export.js";
import { LIMITS } from "./limits.js";
import { Loader } from "./loader.js";
import { dot, lit } from "./marks.js";
import { showNote } from "./notices.js";
import { parseWhole, readNumber } from "./numbers.js";
import { attackedCells, emptyPuzzle } from "./rules.js";
import { sizeStepper } from "./stepper.js";
import { counted, number } from "./words.js";

/** @typedef {import("./paint.js").Part} Part */

const PAGE = 10;
const PRESETS = [4, 8, 16, 30, 10_000];
const BOARD_NUMBERS = { name: "The board's number", most: 1e12, fallback: 1 };

const board = new Board(element("browse-board"));
const caption = element("browse-caption");
const gallery = element("browse-gallery");
const bar = element("browse-progress");
const totalLoader = new Loader();
const loader = new Loader(element("browse-board"), element("browse-export"), gallery);
const showSize = sizeStepper(element("browse-size"), { most: LIMITS.find }, resize);
const presets = PRESETS.map((n) => onPress(html("button", {}, number(n)), () => resize(n)));

/** `board` counts from 1. `seed` and `formula` pick the solution of a large board. */
let state = { n: 8, board: 1, unique: false, seed: 1, formula: false };
/** @type {Answers["count"] | undefined} */
let total;
/** The page that is on screen or on its way. @type {{key: string, solutions?: number[][]}} */
let page = { key: "" };

/** A number typed in Board and not yet shown, which the next size or filter may have. 0 if none. */
let typedBoard = 0;
/** The part of a large board that its link names. @type {Part | undefined} */
let linkedPart;

const pageStart = () => state.board - 1 - ((state.board - 1) % PAGE);
const noun = () => (state.unique ? "unique board" : "board");
const boardCount = () => (state.unique ? total?.unique : total?.count) ?? Infinity;

/** The number of the last board, as far as it is known and the service can skip to it. */
function lastBoard() {
  return Math.max(1, Math.min(boardCount(), state.n > LIMITS.unique ? LIMITS.offset : Infinity));
}

/** @type {(limit: number, offset: number) => import("./address.js").Parameters} */
function listQuery(limit, offset) {
  const { n, unique } = state;
  return { n, limit, offset: offset || undefined, unique, notation: "columns" };
}

/** @type {(title: string, remark: string) => void} */
function showHeadline(title, remark) {
  element("browse-total").textContent = title;
  element("browse-remark").textContent = remark;
  bar.removeAttribute("value");
}

/** With no solution, the board is empty. @type {(lead: string, rest: string, solution?: Scene) => void} */
function showBoard(lead, rest, solution) {
  board.draw(solution ?? emptyScene(state.n));
  setCaption(caption, lead, rest);
  enable(element("browse-export"), solution !== undefined);
}

function showChosen() {
  const { n } = state;
  const index = state.board - 1 - pageStart();
  const columns = page.solutions?.[index];
  markCurrent(gallery.children, gallery.children[index]);
  if (!columns) {
    showBoard("No such board.", n === 2 || n === 3 ? "Try a size of 4 or more." : "");
    return;
  }
  if (typedBoard === state.board) {
    typedBoard = 0;
  }
  const queens = fromColumns(columns);
  const example = queens[Math.floor((n - 1) / 2)];
  const marks = [lit(example), ...attackedCells(emptyPuzzle(n), [example]).map(dot)];
  const scene = { n, queens, marks, label: `Queens in columns ${columns.join(", ")}` };
  const name = `${state.unique ? "Unique board" : "Board"} ${number(state.board)}.`;
  showBoard(name, "Dots mark the cells that one queen attacks.", scene);
  // The board came with its page, and asking for it again could take seconds.
  loader.curlLine.show(urlOf("solve", listQuery(1, state.board - 1)));
  loader.curlLine.answer(`{"n":${n},"solutions":[[${columns}]],…`);
}

/** @param {Client} client */
async function loadPage(client) {
  const { n } = state;
  const offset = pageStart();
  showBoard(`Looking for ${noun()} ${number(state.board)}…`, "");
  const { solutions } = await client.ask("solve", listQuery(PAGE, offset));
  const thumbnails = solutions.map((columns, i) => {
    const name = number(offset + i + 1);
    const button = thumbnail({ n, queens: fromColumns(columns), label: `Board ${name}` }, name);
    return onPress(button, () => turnTo(offset + i + 1, false));
  });
  page.solutions = solutions;
  gallery.style.setProperty("--letters", String(number(offset + PAGE).length));
  gallery.replaceChildren(...thumbnails);
  showChosen();
}

/** @param {Client} client */
async function loadLarge(client) {
  const { n, seed, formula } = state;
  const how = formula
    ? "A formula places the queens in a few straight runs, with no search."
    : "It starts from a random board and swaps queens until none attacks another.";
  showHeadline(
    `${number(n)} queens`,
    `Too many solutions to list, so the server finds one. ${how}`,
  );
  showBoard("Searching…", "");
  const { columns } = await client.ask("find", { n, seed: formula ? undefined : seed });
  /** @type {Scene} */
  const scene = {
    n,
    queens: fromColumns(columns ?? []),
    label: `A solution for ${number(n)} queens`,
    part: linkedPart,
    onZoom() {
      writeAddress("browse", { n, seed, formula, ...(scene.part?.side === n ? {} : scene.part) });
    },
  };
  const rest =
    n > LARGEST_DRAWN
      ? "Each mark is a queen. Press a spot to zoom in on it."
      : "No two queens share a row, a column or a diagonal.";
  showBoard("One solution.", rest, scene);
}

/** @type {(client: Client, n: number) => Promise<void>} */
async function loadTotal(client, n) {
  showHeadline("Counting…", "Every total is computed, never looked up.");
  total = await client.count({ n }, (done) => bar.setAttribute("value", String(done)));
  const unique = `${number(total.unique ?? 0)} unique, if turns and mirror images count as one.`;
  const none = "However they stand, two queens attack each other.";
  showHeadline(counted(total.count, "solution"), total.count ? unique : none);
  if (state.board > lastBoard()) {
    change({}, false);
  }
  showPaging();
}

function showControls() {
  const large = state.n > LIMITS.list;
  element("browse-list").hidden = large;
  gallery.hidden = large;
  element("browse-large").hidden = !large;
  input("browse-formula").checked = state.formula;
  input("browse-unique").checked = state.unique;
  input("browse-unique").disabled = state.n > LIMITS.unique;
  element("browse-unique-limit").hidden = state.n <= LIMITS.unique;
  input("browse-number").value = number(state.board);
  showPaging();
}

function showPaging() {
  enable(element("browse-previous"), pageStart() > 0);
  enable(element("browse-next"), pageStart() + PAGE < boardCount());
}

function showFailed() {
  gallery.replaceChildren();
  showBoard("No board arrived.", "");
}

/** Brings the state within what exists and what the service can reach, and says so. */
function applyLimits() {
  if (state.unique && state.n > LIMITS.unique) {
    state.unique = false;
    showNote(`“Unique only” works up to size ${LIMITS.unique}, so it is off.`);
  }
  const last = lastBoard();
  if (state.board > last && state.n <= LIMITS.list) {
    const why =
      state.n > LIMITS.unique
        ? `Above size ${LIMITS.unique}, only the first ${number(last)} boards can be reached`
        : `Size ${state.n} has ${counted(total?.count ? last : 0, noun())}`;
    showNote(`${why}, so board ${number(state.board)} cannot be shown.`);
    state.board = last;
  }
}

/**
 * @param {Partial<typeof state> & {part?: Part}} changes
 * @param {boolean} newEntry Whether Back should return to what is shown now.
 */
function change({ part, ...changes }, newEntry = true) {
  state = { ...state, ...changes };
  linkedPart = part;
  applyLimits();
  const { n, unique, seed, formula } = state;
  const large = n > LIMITS.list;
  const shown = large ? { n, seed, formula, ...part } : { n, board: state.board, unique };
  writeAddress("browse", shown, { newEntry });
  showControls();

  const key = JSON.stringify({ ...shown, board: pageStart() });
  if (key === page.key && page.solutions) {
    showChosen();
  } else {
    page = { key };
    loader.run(large ? loadLarge : loadPage, showFailed);
  }
}

/** @param {number} to */
function turnTo(to, newEntry = true) {
  typedBoard = 0;
  change({ board: to }, newEntry);
}

/**
 * @param {typeof state} next
 * @param {boolean} newEntry
 */
function start(next, newEntry) {
  total = undefined;
  page = { key: "" };
  showSize(next.n);
  markCurrent(presets, presets[PRESETS.indexOf(next.n)]);
  if (next.n > LIMITS.count) {
    totalLoader.stop();
    showHeadline("Too many to count here", `This page counts up to n = ${LIMITS.count}.`);
  } else {
    totalLoader.run(
      (client) => loadTotal(client, next.n),
      () => showHeadline("Not counted", ""),
    );
  }
  change(next, newEntry);
}

/** @param {number} n */
function resize(n) {
  start({ ...state, n, board: typedBoard || 1 }, true);
}

/** @param {Link} link */
export function open(link) {
  const n = link.number("n", { name: "Size", most: LIMITS.find, fallback: 8 });
  const side = link.number("side", { name: "The zoom's side", most: n, fallback: n });
  const corner = { name: "The zoom's corner", least: 0, most: n - side, fallback: 0 };
  const part = { top: link.number("top", corner), left: link.number("left", corner), side };
  const linked = {
    n,
    part: side < n ? part : undefined,
    board: link.number("board", BOARD_NUMBERS),
    unique: link.flag("unique"),
    seed: link.number("seed", { ...BOARD_NUMBERS, name: "The seed", least: 0 }),
    formula: link.flag("formula"),
  };
  typedBoard = 0;
  start(linked, false);
}

export function close() {
  loader.stop();
  totalLoader.stop();
}

offerExport("browse", () => board.scene);
element("browse-presets").append(...presets);
element("browse-unique-limit").textContent = `(up to size ${LIMITS.unique})`;
onPress(element("browse-previous"), () => turnTo(pageStart() - PAGE + 1));
onPress(element("browse-next"), () => turnTo(pageStart() + PAGE + 1));
onPress(element("browse-shuffle"), () => change({ seed: state.seed + 1, formula: false }));
onPress(input("browse-unique"), () => change({ unique: !state.unique, board: typedBoard || 1 }));
onPress(input("browse-formula"), () => change({ formula: !state.formula }));
element("browse-number").addEventListener("input", () => {
  const typed = parseWhole(input("browse-number").value);
  typedBoard = typed >= 1 && typed <= BOARD_NUMBERS.most ? typed : 0;
});
element("browse-jump").addEventListener("submit", (event) => {
  event.preventDefault();
  const range = { ...BOARD_NUMBERS, fallback: state.board };
  change({ board: readNumber(input("browse-number").value, range) });
});
