// Puzzle: today's puzzle, a new one or a linked one, played against the clock.

import { withQuery, writeAddress } from "./address.js";
import { emptyScene } from "./board.js";
import { includes } from "./cells.js";
import { copyText } from "./clipboard.js";
import { element, input, markStale, onPress } from "./dom.js";
import { offerExport } from "./export.js";
import { Game } from "./game.js";
import { addShortcuts } from "./keys.js";
import { Loader } from "./loader.js";
import { automaticCross, cross, stripes } from "./marks.js";
import { showNote } from "./notices.js";
import { CROSS, EMPTY, QUEEN } from "./position.js";
import {
  extendStreak,
  keepAsTodays,
  leftFromYesterday,
  ownGame,
  today,
  yesterday,
} from "./puzzle-days.js";
import { Progress } from "./puzzle-progress.js";
import {
  choiceIn,
  dayIn,
  generate,
  lastChoice,
  puzzleIn,
  sameChoice,
  SIZES,
  todaysChoice,
} from "./puzzle-source.js";
import {
  clashVerdict,
  rulesVerdict,
  solvedVerdict,
  spellResult,
  titleOf,
  unitOf,
} from "./puzzle-verdicts.js";
import { attackedCells, cellsOfUnit, emptyPuzzle, spellPuzzle } from "./rules.js";
import { sizeStepper } from "./stepper.js";
import { browserStore } from "./storage.js";
import { showVerdict } from "./verdict.js";
import { duration } from "./words.js";

/** @typedef {import("./puzzle-source.js").Choice} Choice */

const CLOCK_MILLISECONDS = 250;
const MOST_CLASHES_STRIPED = 20;

const playArea = ["board", "actions", "finish", "again", "export"].map((name) =>
  element(`puzzle-${name}`),
);
const loader = new Loader();
const autoSwitch = input("puzzle-auto");
/** @type {Game} */
const game = new Game("puzzle", {
  puzzleOf: () => current?.puzzle ?? emptyPuzzle(8),
  afterPress,
  secondary: QUEEN,
  canDrag: () => true,
  isLocked: () => !current || game.isSolved,
  hasOneSolution: () => current?.isRated ?? false,
  cross: { mark: cross, name: "crossed out", noun: "cross" },
  attackedMark: automaticCross,
  onChange: onMove,
  onHint: () => current && current.progress.hints++,
});
const showSize = sizeStepper(element("puzzle-size"), SIZES, (n) => choose({ n }));

/**
 * The puzzle on screen. `day` is empty unless it is a daily one.
 * @type {{puzzle: Puzzle, day: string, choice: Choice, isRated: boolean, progress: Progress}
 *   | undefined}
 */
let current;
/** What the controls show: the choice for the puzzle on screen, or for the one on its way. */
let choice = lastChoice();
let clockTimer = 0;
let shownDay = today();

const isLoading = () => playArea[0].inert;

/** @type {(content: string, cell: Cell) => string} */
function afterPress(content, cell) {
  if (content === QUEEN) {
    return EMPTY;
  }
  const looksCrossed =
    autoSwitch.checked && includes(attackedCells(game.puzzle, game.queens), cell);
  return content === CROSS || looksCrossed ? QUEEN : CROSS;
}

/** The clock runs only while the puzzle can be seen and played. */
function updateClock() {
  const isVisible = !document.hidden && clockTimer !== 0 && !isLoading();
  current?.progress.runClock(isVisible && !game.isSolved);
  element("puzzle-clock").textContent = duration((current?.progress.milliseconds ?? 0) / 1000);
}

function storeProgress() {
  updateClock();
  current?.progress.store();
}

function tick() {
  updateClock();
  if (shownDay !== today()) {
    showControls();
    show();
  }
}

function showControls() {
  shownDay = today();
  showSize(choice.n);
  input("puzzle-difficulty").value = choice.difficulty;
  input("puzzle-kind").value = choice.kind;
  element("puzzle-today").classList.toggle(
    "primary",
    Boolean(current?.day) && current?.day !== today(),
  );

  const left = leftFromYesterday();
  const link = withQuery("#puzzle", { ...(left && spellPuzzle(left)), day: yesterday() });
  element("puzzle-yesterday").hidden = !left || current?.day !== today();
  element("puzzle-yesterday").setAttribute("href", link);
}

function show() {
  if (!current || isLoading()) {
    return;
  }
  const { puzzle, day, isRated, progress } = current;
  const { conflicts, isSolved } = game;
  const units = conflicts
    .slice(0, MOST_CLASHES_STRIPED)
    .flatMap((pair) => unitOf(puzzle, pair) ?? []);
  const verdict = isSolved
    ? solvedVerdict(progress, day, progress.countsForDay ? extendStreak(day) : 0)
    : conflicts.length > 0
      ? clashVerdict(puzzle, conflicts)
      : rulesVerdict(puzzle, game.queens.length, game.crosses.length);
  game.show({
    verdict,
    showAttacked: autoSwitch.checked && !isSolved,
    marks: [stripes(units.flatMap((unit) => cellsOfUnit(puzzle, unit)))],
  });
  element("puzzle-title").textContent = titleOf(day);
  element("puzzle-about").textContent =
    `${puzzle.n}×${puzzle.n}${isRated ? ` ${choice.difficulty}` : ""}`;
  element("puzzle-actions").hidden = isSolved;
  element("puzzle-finish").hidden = element("puzzle-again").hidden = !isSolved;
  const first = progress.firstResult;
  element("puzzle-first").hidden = !first;
  element("puzzle-first").textContent = first
    ? `Your first result stands: ${spellResult(first)}.`
    : "";
}

function onMove() {
  // Until a link's puzzle is rated, its difficulty is only assumed.
  const isUsual = current?.isRated && sameChoice(current.choice, lastChoice());
  if (isUsual && current?.day === today() && current.progress.isPlayed) {
    keepAsTodays({ choice: current.choice, puzzle: current.puzzle });
  }
  storeProgress();
  show();
}

/**
 * @param {Puzzle} puzzle
 * @param {string} day
 * @param {boolean} isChosen Whether `choice` made it, and not a link that holds it.
 */
function begin(puzzle, day, isChosen) {
  // An address that names no day is still right tomorrow, as a bookmark or after a reload.
  const address = isChosen && day === today() ? choice : { ...spellPuzzle(puzzle), day };
  writeAddress("puzzle", address, { newEntry: current !== undefined });
  current = { puzzle, day, choice, isRated: isChosen, progress: new Progress(puzzle, day) };
  game.history = current.progress.history;
  markStale(playArea, false);
  showControls();
  game.changed();
}

/**
 * @param {Choice} wanted
 * @param {string} day
 * @param {boolean} remember Whether it is the choice for the days to come.
 */
function load(wanted, day, remember = false) {
  const title = element("puzzle-title");
  const card = element("puzzle-verdict");
  loader.run(
    async (client) => {
      choice = wanted;
      showControls();
      game.close();
      markStale(playArea, true);
      storeProgress();
      title.textContent = "Making a puzzle…";
      element("puzzle-about").textContent = "";
      showVerdict(card, {
        tone: "plain",
        title: "One moment",
        text: "Large, hard ones take longest.",
      });
      const own = ownGame(day);
      const isOwn = own && sameChoice(own.choice, wanted);
      const puzzle = isOwn ? own.puzzle : await generate(client, wanted, day);
      choice = { ...wanted, n: puzzle.n };
      if (remember) {
        browserStore.set("choice", choice);
      }
      begin(puzzle, day, true);
      if (isOwn) {
        await rate(client);
      }
    },
    () => {
      // The puzzle that was being played, if any, goes on.
      markStale(playArea, !current);
      title.textContent = "No puzzle";
      showVerdict(card, { tone: "plain", title: "No puzzle arrived", text: "" });
      choice = current?.choice ?? wanted;
      showControls();
      show();
    },
  );
}

/** @param {Partial<Choice>} changes */
function choose(changes) {
  const day = current?.day ?? today();
  load({ ...choice, ...changes }, day, day !== "");
}

/**
 * A link could claim anything, so the service says how hard its puzzle is.
 * @param {Client} client
 */
async function rate(client) {
  const { solutions, difficulty } = await client.ask("explain", {
    ...spellPuzzle(game.puzzle),
    limit: 1,
  });
  if (solutions !== "one") {
    showNote(`This puzzle has ${solutions === "none" ? "no solution" : "several solutions"}.`);
  }
  if (current && difficulty) {
    current.isRated = true;
    current.choice.difficulty = difficulty;
    showControls();
    show();
  }
}

function playAgain() {
  if (current) {
    current.progress.restart();
    game.history = current.progress.history;
    game.changed();
  }
}

function share() {
  if (current) {
    const { progress } = current;
    const result = spellResult(progress.firstResult ?? progress);
    const line = `Queens, ${element("puzzle-about").textContent}: ${result}.`;
    copyText(element("puzzle-share"), `${line}\n${new URL(`#${progress.key}`, location.href)}`);
  }
}

/** @param {Link} link */
export function open(link) {
  clockTimer = setInterval(tick, CLOCK_MILLISECONDS);
  const puzzle = puzzleIn(link);
  if (puzzle) {
    const n = Math.min(Math.max(puzzle.n, SIZES.least), SIZES.most);
    choice = { ...lastChoice(), n, kind: puzzle.regions ? "regions" : "chess" };
    begin(puzzle, dayIn(link), false);
    loader.run(rate);
  } else {
    const wanted = choiceIn(link);
    game.board.draw(emptyScene(wanted.n));
    load(wanted, dayIn(link) || today());
  }
}

export function close() {
  clearInterval(clockTimer);
  clockTimer = 0;
  storeProgress();
  current = undefined;
  loader.stop();
  game.close();
}

autoSwitch.checked = browserStore.get("automatic crosses") === true;
onPress(autoSwitch, () => {
  browserStore.set("automatic crosses", autoSwitch.checked);
  show();
});
for (const name of ["difficulty", "kind"]) {
  const field = input(`puzzle-${name}`);
  field.addEventListener("change", () => choose({ [name]: field.value }));
}
onPress(element("puzzle-new"), () => load(choice, ""));
onPress(element("puzzle-today"), () => load(todaysChoice(), today()));
onPress(element("puzzle-again"), playAgain);
onPress(element("puzzle-share"), share);
offerExport(
  "puzzle",
  () => game.board.scene,
  () => ({ Link: `#${current?.progress.key}` }),
);
addShortcuts("puzzle", { a: () => autoSwitch.click() });
document.addEventListener("visibilitychange", storeProgress);
addEventListener("storage", (event) => {
  // Another tab has played on in this game.
  if (current && browserStore.isAbout(event, current.progress.key)) {
    current.progress = new Progress(current.puzzle, current.day);
    game.history = current.progress.history;
    game.close();
    show();
  }
});
addEventListener("resize", show);
