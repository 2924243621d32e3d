// Watch: plays an algorithm's trace, fetching it a page at a time.

import { writeAddress } from "./address.js";
import { element, enable, html, input, onPress } from "./dom.js";
import { offerExport } from "./export.js";
import { addShortcuts } from "./keys.js";
import { Loader } from "./loader.js";
import { showNote } from "./notices.js";
import { sizeStepper } from "./stepper.js";
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  hasTree,
  largestSize,
  parametersOf,
  showTotals,
  totalsLoader,
} from "./watch-algorithms.js";
import { board, showAlgorithm, showFrame, showNoFrame } from "./watch-frame.js";
import { MOST_FRAMES, Replay } from "./watch-replay.js";
import { onNodePress, showTree } from "./watch-tree.js";
import { counted, number } from "./words.js";

/** @typedef {number | "solution"} Target A position, or that of the next solution. */

const FRAMES_A_SECOND = [1, 2, 4, 10, 40, 250, 2500];
/** A tab in the background gets no frames, and should not leap ahead on its return. */
const LONGEST_TICK_SECONDS = 0.25;

const loader = new Loader();
const slider = input("watch-speed");
const chooser = input("watch-algorithm");
const firstSwitch = input("watch-first");
const showSize = sizeStepper(element("watch-size"), { most: 1 }, (n) => change({ n }));

let replay = new Replay({ n: 1, algorithm: "backtracking", first: false, seed: 0 });
/** Where the user wants the replay. It stays behind until the frames have arrived. */
let target = /** @type {Target} */ (0);
let loading = false;
/** The request for the next animation frame, while playing. @type {number | undefined} */
let animation;

const framesASecond = () => FRAMES_A_SECOND[slider.valueAsNumber - 1];
const targetStep = () => (target === "solution" ? replay.position : target);

function show(newEntry = false) {
  const playing = animation !== undefined;
  // Reading every frame aloud would drown the Pause button.
  element("watch-caption").setAttribute("aria-live", playing ? "off" : "polite");
  // The tree measures its box, which costs no layout before anything else has changed.
  if (hasTree(replay.search)) {
    showTree(replay);
  }
  if (target === replay.position) {
    showFrame(replay, goTo);
  } else {
    const name = target === "solution" ? "The next solution" : `Step ${number(target)}`;
    showNoFrame(replay, loading ? `${name} is loading…` : `${name} did not arrive.`);
  }
  element("watch-play").textContent = playing ? "Pause" : "Play";
  enable(element("watch-restart"), targetStep() > 0 || replay.furthest > 0);
  enable(element("watch-back"), targetStep() > 0);
  enable(element("watch-forward"), !replay.isOver);
  enable(element("watch-skip"), !replay.isOver);
  slider.setAttribute("aria-valuetext", `${counted(framesASecond(), "step")} a second`);
  writeAddress(
    "watch",
    { ...parametersOf(replay.search), step: targetStep(), speed: slider.value },
    { newEntry },
  );
}

/** @param {Client} client */
async function loadMore(client) {
  loading = true;
  replay.extend(
    await client.ask("trace", {
      ...parametersOf(replay.search),
      offset: replay.steps || undefined,
    }),
  );
  loading = false;
  seekTarget();
  show();
}

function showFailed() {
  loading = false;
  pause();
  show();
}

/** Moves the replay to the target if its frame has arrived, and asks for more frames if needed. */
function seekTarget() {
  const position = target === "solution" ? (replay.nextSolution() ?? Infinity) : target;
  if (position <= replay.lastPosition || !replay.isPartial) {
    replay.seek(position);
    if (position > replay.position && target !== "solution") {
      const last = number(replay.position);
      showNote(`This search ends at step ${last}, so step ${number(position)} cannot be shown.`);
    }
    target = replay.position;
  }
  if (position >= replay.lastPosition && replay.isPartial && !loading) {
    loader.run(loadMore, showFailed);
  }
  if (replay.isOver) {
    pause();
  }
}

function pause() {
  cancelAnimationFrame(animation ?? 0);
  animation = undefined;
}

/** @param {Target} next */
function goTo(next, newEntry = false) {
  pause();
  target = next;
  seekTarget();
  show(newEntry);
}

function play() {
  let before = performance.now();
  let due = 1;
  const tick = () => {
    const now = performance.now();
    due += Math.min((now - before) / 1000, LONGEST_TICK_SECONDS) * framesASecond();
    before = now;
    animation = requestAnimationFrame(tick);
    if (due >= 1) {
      if (target === replay.position) {
        target = Math.min(target + Math.floor(due), replay.lastPosition);
      }
      due %= 1;
      seekTarget();
      show();
    }
  };
  if (replay.isOver) {
    restart();
  }
  tick();
}

/** Forgets the tree and the solutions too. */
function restart(search = replay.search, step = 0, newEntry = false) {
  replay = new Replay(search);
  loading = false;
  goTo(step, newEntry);
}

/** @type {(search: Search, step: number, newEntry: boolean) => void} */
function start(search, step, newEntry) {
  showSize(search.n, largestSize(search));
  chooser.value = search.algorithm;
  firstSwitch.checked = search.first;
  element("watch").classList.toggle("treeless", !hasTree(search));
  showAlgorithm(search);
  restart(search, step, newEntry);
  showTotals(search);
}

/** @param {Partial<Search>} changes */
function change(changes) {
  const search = { ...replay.search, ...changes };
  const n = Math.min(search.n, largestSize(search));
  start({ ...search, n }, 0, true);
  if (n < search.n) {
    showNote(`This search goes up to size ${n}.`);
  }
}

/** @param {string} button */
function pressByKey(button) {
  // Leaving the field applies a size that was typed but not entered.
  element("watch-size-field").blur();
  element(button).click();
}

/** @param {Link} link */
export function open(link) {
  const speeds = { name: "Speed", most: FRAMES_A_SECOND.length, fallback: 3 };
  slider.valueAsNumber = link.number("speed", speeds);
  const algorithm = link.choice("algorithm", ALGORITHM_IDS, "backtracking");
  const first = link.flag("first");
  const n = link.number("n", {
    name: "Size",
    most: largestSize({ algorithm, first }),
    fallback: 6,
  });
  const seed = link.number("seed", {
    name: "The seed",
    least: 0,
    most: Number.MAX_SAFE_INTEGER,
    fallback: 0,
  });
  const steps = { name: "The step", least: 0, most: MOST_FRAMES, fallback: 0 };
  start({ n, algorithm, first, seed }, link.number("step", steps), false);
}

export function close() {
  pause();
  loader.stop();
  totalsLoader.stop();
}

function stopPlaying() {
  if (animation !== undefined) {
    goTo(target);
  }
}

chooser.append(...ALGORITHM_IDS.map((value) => html("option", { value }, ALGORITHMS[value].name)));
chooser.addEventListener("change", () =>
  change({ algorithm: /** @type {Search["algorithm"]} */ (chooser.value) }),
);
firstSwitch.addEventListener("change", () => change({ first: firstSwitch.checked }));
onPress(element("watch-shuffle"), () => change({ seed: replay.search.seed + 1 }));
onPress(element("watch-play"), () => (animation === undefined ? play() : stopPlaying()));
onPress(element("watch-restart"), () => restart());
onPress(element("watch-back"), () => goTo(targetStep() - 1));
onPress(element("watch-forward"), () => goTo(targetStep() + 1));
onPress(element("watch-skip"), () => goTo("solution"));
slider.addEventListener("input", () => show());
onNodePress(goTo, stopPlaying);
addEventListener("resize", () => element("watch-tree").offsetParent && showTree(replay));
// What is exported stays on screen behind the dialog.
offerExport("watch", () => {
  stopPlaying();
  return board.scene;
});

const back = () => pressByKey("watch-back");
const forward = () => pressByKey("watch-forward");
addShortcuts("watch", {
  arrowleft: back,
  pageup: back,
  arrowright: forward,
  pagedown: forward,
  space: forward,
  p: () => pressByKey("watch-play"),
});
