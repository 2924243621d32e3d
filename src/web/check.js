// Check: shows how the service reads a pasted board or list of boards, and what is wrong with it.

import { Problem } from "./api.js";
import { Board, emptyScene } from "./board.js";
import { faultsOf, isWrong, listFaults, objectionsTo } from "./check-faults.js";
import { fillFromLink, markLines, readInput, scrollToMark, watchInput } from "./check-input.js";
import {
  baseOf,
  boardVerdict,
  howItWasRead,
  listVerdict,
  refusalVerdict,
} from "./check-verdicts.js";
import { element, enable, onPress, setCaption } from "./dom.js";
import { offerExport } from "./export.js";
import { Loader, orRefusal } from "./loader.js";
import { attacks } from "./marks.js";
import { showVerdict } from "./verdict.js";
import { number } from "./words.js";

/** @typedef {Answers["grade"]} Grade */
/** @typedef {import("./check-faults.js").Exhibit} Exhibit */

const TYPING_PAUSE_MILLISECONDS = 250;
const PAGE = 100;

const loader = new Loader();
const board = new Board(element("check-board"));
const caption = element("check-caption");
const card = element("check-verdict");
let typingTimer = 0;
/** How many faults come before those on screen. */
let skipped = 0;

/** @param {Exhibit} exhibit */
function show({ lead, text, n = 8, cells, conflicts = [], line, last_line: lastLine }, base = 0) {
  const places = cells?.map(([row, col]) => `${row + base}:${col + base}`);
  const label = `Queens at ${places?.join(", ")}`;
  const scene = cells && { n, base, queens: cells, marks: attacks(conflicts), label };
  board.draw(scene ?? emptyScene(board.scene?.n ?? 8));
  setCaption(caption, lead, text);
  markLines(line ?? 0, lastLine ?? line ?? -1);
  element("check-board").classList.toggle("unused", !cells);
  enable(element("check-export"), Boolean(cells));
}

/**
 * @param {import("./check-faults.js").Group[]} groups
 * @param {Exhibit} faultless What is shown if they are empty.
 * @param {number} base
 */
function showFaults(groups, faultless, base) {
  // Only a press scrolls the text, since the user may still be typing.
  const first = listFaults(groups, (exhibit) => {
    show(exhibit, base);
    scrollToMark();
  });
  show(first ?? faultless, base);
}

/** @param {number} total */
function showPages(total) {
  const end = Math.min(skipped + PAGE, total);
  element("check-pages").hidden = total <= PAGE;
  element("check-page").textContent =
    `Faults ${number(skipped + 1)} to ${number(end)} of ${number(total)}`;
  enable(element("check-earlier"), skipped > 0);
  enable(element("check-later"), end < total);
}

/** @type {(grade: Grade, offset: number) => void} */
function showList(grade, offset) {
  const { expect } = readInput();
  const which = expect === "last" ? "last" : "first";
  const lead = grade.cells ? `The ${which} board of your list.` : "No board to show.";
  showVerdict(card, listVerdict(grade, expect));
  skipped = offset;
  showPages(grade.wrong_count + grade.repeated_count);
  showFaults(faultsOf(grade), { ...grade, lead, text: "" }, grade.base);
}

/** @param {string} title */
function showNoVerdict(title) {
  showVerdict(card, { tone: "plain", title, text: "" });
  showPages(0);
  showFaults([], { lead: "", text: "" }, 0);
}

/** @type {(client: Client, offset?: number) => Promise<Grade>} */
function askForGrade(client, offset) {
  const { text, ...options } = readInput();
  return client.ask("grade", { ...options, offset }, text);
}

/**
 * Shows the page of faults that has the first wrong board, however many repeats come before it.
 * @param {Client} client
 * @param {Grade} grade
 */
async function showFromFirstWrong(client, grade) {
  const right = grade.boards - grade.wrong_count - grade.repeated_count;
  let [page, offset] = [grade, 0];
  while (grade.wrong_count > 0 && page.faults.length > 0 && !page.faults.some(isWrong)) {
    offset = Math.max(offset + page.faults.length, grade.wrong[0] - right);
    page = await askForGrade(client, offset);
  }
  showList(page, offset);
}

/**
 * Only the service can tell a list from a board. A board too large to grade may still validate.
 * @param {Client} client
 */
async function judge(client) {
  const { text, n, base, expect, strict } = readInput();
  showNoVerdict("Checking…");
  const grade = await orRefusal(askForGrade(client));
  const mayBeOneBoard =
    !strict && expect !== "count" && (grade instanceof Problem || grade.boards === 1);
  const answer = mayBeOneBoard
    ? await orRefusal(client.ask("validate", { n, base }, text))
    : undefined;
  if (answer && !(answer instanceof Problem)) {
    const lead = answer.cells ? "Your board." : "Too large to draw.";
    showVerdict(card, boardVerdict(answer, grade instanceof Problem ? undefined : grade, expect));
    showFaults(
      [objectionsTo(answer)],
      { ...answer, lead, text: howItWasRead(answer) },
      baseOf(answer),
    );
  } else if (grade instanceof Problem) {
    showVerdict(card, refusalVerdict(grade, answer));
    show({ lead: "Nothing to show.", text: "" });
  } else {
    await showFromFirstWrong(client, grade);
  }
}

/** @param {(client: Client) => Promise<void>} load */
const run = (load) => loader.run(load, () => showNoVerdict("Not checked"));

/** @param {number} offset */
const turnTo = (offset) =>
  run(async (client) => showList(await askForGrade(client, offset), offset));

function check() {
  const { text: pasted, n, expect } = readInput();
  if (expect === "count" && !n) {
    showNoVerdict("Fill in Size, to check a count");
    return;
  }
  if (pasted.trim()) {
    run(judge);
    return;
  }
  const text = "Grids, column numbers, chess squares and FEN all work. Try an example.";
  showVerdict(card, { tone: "plain", title: "Is it right?", text });
  show({ lead: "Your board appears here,", text: "as the server reads it." });
}

/** @param {Link} link */
export async function open(link) {
  showNoVerdict("Checking…");
  if (await fillFromLink(link)) {
    check();
  }
}

export function close() {
  clearTimeout(typingTimer);
  loader.stop();
}

offerExport("check", () => board.scene);
onPress(element("check-earlier"), () => turnTo(Math.max(skipped - PAGE, 0)));
onPress(element("check-later"), () => turnTo(skipped + PAGE));
watchInput((typing) => {
  close();
  showNoVerdict("Checking…");
  typingTimer = setTimeout(check, typing ? TYPING_PAUSE_MILLISECONDS : 0);
});
