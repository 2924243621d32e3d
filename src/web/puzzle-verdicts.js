// What the Puzzle view says about a game: its title, its rules, a clash and the finish.

import { today } from "./puzzle-days.js";
import { counted, duration, place } from "./words.js";

/** @typedef {import("./puzzle-progress.js").Progress} Progress */
/** @typedef {import("./puzzle-progress.js").Result} Result */

/** On a phone, the cells of a larger board are narrower than a fingertip. */
const LARGEST_FOR_FINGERS = 12;

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** @param {string} day Empty unless it is a daily puzzle. */
export function titleOf(day) {
  if (!day) {
    return "Puzzle";
  }
  return day === today() ? "Today’s puzzle" : dates.format(new Date(day));
}

/**
 * Until the player has placed a queen, the title teaches the gestures, one at a time.
 * @param {Puzzle} puzzle
 * @param {number} placed With the puzzle's own queens.
 * @param {number} crosses
 * @returns {Verdict}
 */
export function rulesVerdict({ n, regions, queens }, placed, crosses) {
  const text = regions
    ? "Put one queen in each row, column and region. No two may touch, even at a corner."
    : "Put one queen in each row and column, off the solid blocks. No two may share a diagonal.";
  const pinch = n > LARGEST_FOR_FINGERS && matchMedia("(pointer: coarse)").matches;
  const lessons = [
    pinch ? "Tap for a cross, pinch to zoom" : "Tap for a cross, again for a queen",
    "A second tap makes a queen",
    "Drag to cross out many cells",
  ];
  const lesson = placed === queens.length ? lessons[crosses] : undefined;
  return { tone: "plain", title: lesson ?? `${placed} of ${counted(n, "queen")}`, text };
}

/**
 * @param {Puzzle} puzzle
 * @param {Conflict} conflict
 * @returns {Unit | undefined} Undefined for a diagonal.
 */
export function unitOf({ regions }, { a: [row, col], line }) {
  const id = { row, column: col, region: regions?.[row][col] }[line];
  return id === undefined ? undefined : { kind: line, id };
}

/**
 * @param {Puzzle} puzzle
 * @param {Conflict[]} conflicts
 * @returns {Verdict}
 */
export function clashVerdict(puzzle, conflicts) {
  const [first] = conflicts;
  const unit = unitOf(puzzle, first);
  const diagonal = puzzle.regions ? "touch" : "share a diagonal";
  const title = `Two queens ${unit ? `share ${unit.kind} ${unit.id}` : diagonal}`;
  const others = conflicts.length > 1 ? ` In all, ${conflicts.length} pairs clash.` : "";
  return {
    tone: "bad",
    title,
    text: `They are at ${place(first.a)} and ${place(first.b)}.${others}`,
  };
}

/** @param {Result} result */
const hintsUsed = ({ hints }) => (hints ? counted(hints, "hint") : "no hints");

/** As in "solved in 1:05, with no hints". @param {Result} result */
export const spellResult = (result) =>
  `solved in ${duration(result.milliseconds / 1000)}, with ${hintsUsed(result)}`;

/**
 * @param {Progress} progress
 * @param {string} day Empty unless it is a daily puzzle.
 * @param {number} streak Days in a row, or 0 if this game counts for no day.
 * @returns {Verdict}
 */
export function solvedVerdict(progress, day, streak) {
  const days = streak > 1 ? ` That is ${streak} days in a row.` : "";
  const next = day === today() ? " There is a new puzzle tomorrow." : " Today has its own puzzle.";
  const title = `Solved in ${duration(progress.milliseconds / 1000)}!`;
  return { tone: "good", title, text: `With ${hintsUsed(progress)}.${days}${day && next}` };
}
