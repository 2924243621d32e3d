// Play: the user places queens and blocks cells, and the service says what is still possible.

import { writeAddress } from "./address.js";
import { Problem } from "./api.js";
import { fromColumns } from "./cells.js";
import { element, enable, input, onPress } from "./dom.js";
import { offerExport } from "./export.js";
import { Game } from "./game.js";
import { LIMITS } from "./limits.js";
import { Loader, orRefusal } from "./loader.js";
import { block, dot } from "./marks.js";
import { canCount, completionsVerdict, fetchCompletions } from "./play-completions.js";
import { heatMap } from "./play-heat.js";
import {
  cellsWith,
  CROSS,
  EMPTY,
  emptyPosition,
  pack,
  premisesOf,
  put,
  QUEEN,
  unpackAll,
} from "./position.js";
import { emptyPuzzle, spellPuzzle } from "./rules.js";
import { sizeStepper } from "./stepper.js";
import { tabStore } from "./storage.js";
import { UndoHistory } from "./undo.js";
import { conflictVerdict } from "./verdict.js";
import { counted } from "./words.js";

const loader = new Loader();
const heatSwitch = input("play-heat");
const blockTool = input("play-block");
const finishButton = element("play-finish");
const game = new Game("play", {
  chess: true,
  puzzleOf: ({ n }) => emptyPuzzle(n),
  afterPress: (content) => (content !== EMPTY ? EMPTY : blockTool.checked ? CROSS : QUEEN),
  secondary: CROSS,
  canDrag: () => blockTool.checked,
  cross: { mark: block, name: "blocked", noun: "block" },
  attackedMark: dot,
  onChange: judge,
});
const showSize = sizeStepper(element("play-size"), { most: LIMITS.list }, (n) =>
  game.move(emptyPosition(n), { newEntry: true }),
);

/** @type {Verdict} */
let verdict;
/** The heat map's counts, once they have arrived. @type {number[][] | undefined} */
let counts;

/** The position as a puzzle for the service to complete. */
function asPuzzle(position = game.position) {
  const moves = premisesOf(position);
  return { n: position.n, queens: cellsWith(moves, QUEEN), blocked: cellsWith(moves, CROSS) };
}

function show() {
  const heat = counts && heatMap(counts, game.queens, game.board.smallestText);
  /** @param {Cell} cell */
  const describeFree = ([row, col]) =>
    counts ? `free, ${counted(counts[row][col], "solution")}` : "free";
  game.show({ verdict, showAttacked: true, marks: heat?.marks, describeFree });
  const legend =
    heatSwitch.checked && !canCount(asPuzzle())
      ? `The heat map appears once ${LIMITS.hint} or fewer queens are left, or ${LIMITS.hint ** 2} free cells.`
      : "A dot marks a cell that a queen attacks.";
  element("play-caption").textContent = heat?.legend ?? legend;
}

/** @param {typeof verdict} next */
function conclude(next) {
  verdict = next;
  show();
}

/** @param {Client} client */
async function countCompletions(client) {
  conclude({ tone: "plain", title: "Looking ahead…", text: "" });
  const completions = await orRefusal(fetchCompletions(client, asPuzzle(), heatSwitch.checked));
  if (completions instanceof Problem) {
    const text = "No queen is attacked, but it is too hard for the server to say what is possible.";
    enable(finishButton, false);
    return conclude({ tone: "plain", title: "No verdict", text });
  }
  counts = heatSwitch.checked ? completions.cells : undefined;
  enable(finishButton, completions.possible);
  conclude(completionsVerdict(asPuzzle(), completions));
}

function showUnknown() {
  const text = "No queen is attacked so far. Only the server can say what is still possible.";
  conclude({ tone: "plain", title: "No verdict", text });
}

/** @param {boolean} newEntry */
function judge(newEntry) {
  const { conflicts, isSolved } = game;
  const { n } = game.puzzle;
  const spelled = spellPuzzle(asPuzzle());
  writeAddress("play", { ...spelled, heat: heatSwitch.checked }, { newEntry });
  tabStore.set("play", game.history.states.map(pack));
  showSize(n);
  counts = undefined;
  enable(finishButton, conflicts.length === 0 && !isSolved);
  if (conflicts.length === 0 && !isSolved) {
    loader.run(countCompletions, showUnknown);
    return;
  }
  const text = `${counted(n, "queen")}, and none is attacked.`;
  conclude(isSolved ? { tone: "good", title: "Solved!", text } : conflictVerdict(conflicts));
  // The verdict needs no server; the request only shows how a program would ask for it.
  loader.run(async (client) => {
    await client.ask("validate", { n, queens: spelled.queens }).catch(() => {});
  });
}

/** @param {Client} client */
async function finish(client) {
  conclude({ tone: "plain", title: "Finishing…", text: "" });
  const { columns } = await client.ask("find", spellPuzzle(asPuzzle()));
  if (columns) {
    game.move(put(game.position, fromColumns(columns), QUEEN));
  } else {
    game.changed();
  }
}

/** @param {Link} link */
export function open(link) {
  const n = link.number("n", { name: "Size", most: LIMITS.list, fallback: 8 });
  const blocked = put(emptyPosition(n), link.cells("blocked", n), CROSS);
  heatSwitch.checked = link.flag("heat");
  game.history.open(put(blocked, link.cells("queens", n), QUEEN), asPuzzle);
  game.changed();
}

export function close() {
  loader.stop();
  game.close();
}

game.history = new UndoHistory(unpackAll(tabStore.get("play")));
offerExport("play", () => ({ ...asPuzzle(), label: "" }));
onPress(finishButton, () => loader.run(finish, showUnknown));
onPress(heatSwitch, () => game.changed());
addEventListener("resize", () => element("play").hidden || show());
