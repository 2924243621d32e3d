// Draws one frame of a replay: the board, the lit line of code, the counters and the results.

import { Board, emptyScene, thumbnail } from "./board.js";
import { element, html, markCurrent, markStale, onPress, setCaption } from "./dom.js";
import * as marks from "./marks.js";
import { conflictsOf, emptyPuzzle } from "./rules.js";
import { ALGORITHMS, hasTree } from "./watch-algorithms.js";
import { MOST_FRAMES } from "./watch-replay.js";
import { counted, number, place } from "./words.js";

/** @typedef {import("./watch-replay.js").Replay} Replay */
/** @typedef {import("./watch-replay.js").Frame} Frame */

/** In the order in which the solver makes them. `slope` is the change of column a row upwards. */
const CHECKS = [
  { id: "column", name: "column", slope: 0 },
  { id: "top_left_diagonal", name: "top-left diagonal", slope: -1 },
  { id: "top_right_diagonal", name: "top-right diagonal", slope: 1 },
];

/** More thumbnails would slow every frame, so the list turns over after this many. */
const MOST_RESULTS = 1000;

export const board = new Board(element("watch-board"));
const caption = element("watch-caption");
const results = element("watch-results");
const frameParts = ["board", "export", "counters", "results", "tree"].map((id) =>
  element(`watch-${id}`),
);
/** The solution that `results` starts with. @type {Replay["solutions"][0] | undefined} */
let firstListed;

/** How many checks the frame's cell passed. @param {Frame} frame */
function checksPassed({ attack }) {
  return attack ? CHECKS.findIndex(({ id }) => id === attack.check) : CHECKS.length;
}

/** @param {Replay} replay */
const attackingPairs = ({ frame, search }) => conflictsOf(emptyPuzzle(search.n), frame.node.queens);

/** The cells of empty rows that are ruled out; those of this very frame stand out. @param {Frame} frame */
function crosses({ line, node }) {
  const filled = new Set(node.queens.map(([row]) => row));
  const earlier = ["choose", "eliminate"].includes(line) ? node.path.slice(0, -1) : node.path;
  const cells = earlier.flatMap(({ ruledOut }) => ruledOut).filter(([row]) => !filled.has(row));
  const fresh = line === "eliminate" ? node.ruledOut : [];
  return [...cells.map(marks.automaticCross), ...fresh.map(marks.suggestedCross)];
}

/** @param {Frame} frame */
function conflictCounts({ cell, conflicts = [] }) {
  const size = Math.max(1.2 * board.smallestText, 0.45);
  return conflicts.flatMap((count, col) => [
    ...(count === Math.min(...conflicts) ? [marks.lit([cell[0], col])] : []),
    ...(size < 1.3 ? [marks.text(String(count), [cell[0] + 0.5, col + 0.5], size, "figure")] : []),
  ]);
}

/** @param {Replay} replay */
function marksOf(replay) {
  const { frame, search } = replay;
  const { cell, attack } = frame;
  const [row, col] = cell;
  const litRow = marks.litRow(row, search.n);
  switch (frame.line) {
    case "check": {
      const clear = CHECKS.slice(0, checksPassed(frame)).map(({ slope }) =>
        marks.line("clear", cell, [-1, col + slope * (row + 1)]),
      );
      const verdict = attack ? marks.attacks([{ a: cell, b: attack.by }]) : [marks.lit(cell)];
      return [litRow, ...clear, ...verdict, marks.hollowQueen(cell)];
    }
    case "choose":
    case "eliminate":
      return [litRow, marks.lit(cell)];
    case "dead_end":
      return [marks.stripes(Array.from({ length: search.n }, (_, each) => [row, each]))];
    case "recurse":
      return [litRow];
    case "revert":
      return [litRow, marks.lit(cell), marks.hollowQueen(cell)];
    case "pick":
    case "move":
      return [litRow, marks.lit(cell), ...marks.attacks(attackingPairs(replay))];
    case "count":
      return [litRow, marks.ring(cell), ...conflictCounts(frame)];
    default: {
      const pairs = attackingPairs(replay);
      return pairs.length > 0 ? marks.attacks(pairs) : frame.node.queens.map(marks.lit);
    }
  }
}

/**
 * @param {Replay} replay
 * @returns {[lead: string, rest: string]}
 */
function narration({ frame, search, runs, position }) {
  const { cell, attack, conflicts = [] } = frame;
  const found = runs.solution ?? 0;
  if (position === MOST_FRAMES) {
    return ["The page stops here.", "The search goes on."];
  }
  switch (runs.give_up ? "give_up" : frame.line) {
    case "start":
      return [ALGORITHMS[search.algorithm].name, ALGORITHMS[search.algorithm].idea];
    case "check":
      return attack
        ? [
            `Attacked along the ${CHECKS[checksPassed(frame)].name}.`,
            `The queen at ${place(attack.by)} rules out ${place(cell)}.`,
          ]
        : ["Safe.", `No queen attacks ${place(cell)}.`];
    case "choose":
      return ["Choose.", `A queen goes on ${place(cell)}.`];
    case "eliminate":
      return ["Eliminate.", `She rules out ${counted(frame.node.ruledOut.length, "more cell")}.`];
    case "dead_end":
      return ["Dead end.", `Row ${cell[0]} has no cell left.`];
    case "recurse": {
      const why = search.algorithm === "fewest_cells" ? ", which has the fewest cells left" : "";
      return [
        "Recurse.",
        frame.node.queens.length < search.n ? `On to row ${cell[0]}${why}.` : "No row is left.",
      ];
    }
    case "revert":
      return ["Revert.", `Nothing is left to try below, so the queen leaves ${place(cell)}.`];
    case "scatter":
      return ["Scatter.", "Each row gets a queen, in a random column."];
    case "pick":
      return ["Pick.", `The queen on ${place(cell)} is under attack.`];
    case "count":
      return [
        "Count.",
        `She has ${counted(conflicts[cell[1]], "attacker")}. The best cell of her row has ${Math.min(...conflicts)}.`,
      ];
    case "move":
      return ["Move.", `She is now on ${place(cell)}, where the attackers are fewest.`];
    case "give_up":
      return [
        "Give up.",
        "The moves have run out. Another start may do better, if this size has a solution.",
      ];
    case "solution":
      return [`Solution ${number(found)}.`, "Every row has a queen: keep the board."];
    default:
      return ["Done.", `The search is over, with ${counted(found, "solution")}.`];
  }
}

/** @param {Search} search */
export function showAlgorithm({ algorithm }) {
  const lines = ALGORITHMS[algorithm].code.map(([code, line = "", name = ""]) =>
    html("li", { "data-line": line }, html("code", {}, code), " ", html("b", {}, name)),
  );
  element("watch-code").replaceChildren(...lines);
  element("watch-checks").hidden = algorithm !== "backtracking";
}

/** @param {Frame} frame */
function showCode(frame) {
  for (const item of element("watch-code").querySelectorAll("li")) {
    item.ariaCurrent = item.dataset.line === frame.line ? "step" : null;
  }
  const passed = frame.line === "check" ? checksPassed(frame) : -1;
  const items = CHECKS.map(({ name }, i) => {
    const outcome = i < passed ? "clear" : i === passed ? "attacked" : "unchecked";
    const spoken = html("span", { class: "unseen" }, `: ${outcome}`);
    return html("li", { class: outcome }, name.replace(" diagonal", ""), spoken);
  });
  element("watch-checks").replaceChildren(...items);
}

/** @param {Replay} replay */
function countersOf(replay) {
  const { frame, runs, search } = replay;
  if (!hasTree(search)) {
    return { Moves: runs.move, "Attacking pairs": attackingPairs(replay).length };
  }
  const isBeforeCall = ["choose", "eliminate", "dead_end"].includes(frame.line);
  return {
    Depth: frame.node.queens.length - Number(isBeforeCall),
    ...(search.algorithm === "backtracking"
      ? { "Cells tried": runs.check }
      : { "Dead ends": runs.dead_end }),
    Placed: runs.choose,
    "Taken back": runs.revert,
    Solutions: runs.solution,
  };
}

/** @type {(replay: Replay, spell: (count: number) => string) => void} */
function showCounters(replay, spell) {
  const counters = Object.entries(countersOf(replay)).map(([name, count = 0]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, spell(count))),
  );
  element("watch-counters").replaceChildren(...counters);
}

/**
 * @param {Replay} replay
 * @param {(position: number) => void} goTo
 */
function showResults({ search: { n }, solutions, runs }, goTo) {
  const found = runs.solution ?? 0;
  const skipped = Math.trunc((found - 1) / MOST_RESULTS) * MOST_RESULTS;
  const listed = solutions.slice(skipped, skipped + MOST_RESULTS);
  if (listed[0] !== firstListed) {
    firstListed = listed[0];
    results.replaceChildren();
  }
  for (let i = results.children.length; i < listed.length; i++) {
    const { queens, position } = listed[i];
    const name = number(skipped + i + 1);
    const button = thumbnail({ n, queens, label: `Solution ${name}` }, name);
    results.append(onPress(button, () => goTo(position)));
  }
  const latest = results.children[found - 1 - skipped];
  if (latest?.ariaCurrent !== "true") {
    markCurrent(results.children, latest);
    if (latest instanceof HTMLElement) {
      results.scrollLeft = latest.offsetLeft - (results.clientWidth - latest.clientWidth) / 2;
    }
  }
}

/**
 * @param {Replay} replay
 * @param {(position: number) => void} goTo Called when one of the results is pressed.
 */
export function showFrame(replay, goTo) {
  const { line, cell, node } = replay.frame;
  const columns = [...node.queens]
    .sort(([a], [b]) => a - b)
    .map(([, col]) => col)
    .join(", ");
  const label = columns ? `Queens in columns ${columns}` : "An empty board";
  // While the attackers of her row are counted, the queen makes way for her own cell's figure.
  const queens = node.queens.filter(([row]) => line !== "count" || row !== cell[0]);
  board.draw({
    n: replay.search.n,
    queens,
    marks: [...marksOf(replay), ...crosses(replay.frame)],
    label,
  });
  setCaption(caption, ...narration(replay));
  showCode(replay.frame);
  showCounters(replay, number);
  showResults(replay, goTo);
  markStale(frameParts, false);
}

/**
 * Stands in for a frame that has not arrived.
 * @param {Replay} replay
 * @param {string} why
 */
export function showNoFrame(replay, why) {
  board.draw(emptyScene(replay.search.n));
  setCaption(caption, why, "");
  showCode({ ...replay.frame, line: "end" });
  showCounters(replay, () => "–");
  markStale(frameParts, true);
}
