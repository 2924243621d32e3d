// The calendar of the daily game: which game is the player's own for a day, and the days solved.
// A day is spelled as 2026-12-25.

import { browserStore } from "./storage.js";

/** @typedef {import("./puzzle-source.js").Choice} Choice */
/** @typedef {{choice: Choice, puzzle: Puzzle}} OwnGame */

const DAY_MILLISECONDS = 86_400_000;

/** @type {(milliseconds: number) => string} */
const dayInUtc = (milliseconds) => new Date(milliseconds).toISOString().slice(0, 10);

/** @type {(day: string, days: number) => string} */
const dayAfter = (day, days) => dayInUtc(Date.parse(day) + days * DAY_MILLISECONDS);

/** In the player's time zone. */
export const today = () => dayInUtc(Date.now() - new Date().getTimezoneOffset() * 60_000);

export const yesterday = () => dayAfter(today(), -1);

/** @type {(day: string) => OwnGame | undefined} */
export const ownGame = (day) => browserStore.get("own games")?.[day];

/** Makes it the game that Today's returns to. @param {OwnGame} game */
export function keepAsTodays(game) {
  browserStore.set("own games", { [yesterday()]: ownGame(yesterday()), [today()]: game });
}

/** @returns {string[]} */
function daysSolved() {
  // Release a123ca5 stored only the last run of days.
  const { day, length = 0 } = browserStore.get("streak") ?? {};
  return browserStore.get("days solved") ?? Array.from({ length }, (_, i) => dayAfter(day, -i));
}

/** Yesterday's puzzle, if the player began it and can still save the streak with it. */
export const leftFromYesterday = () =>
  daysSolved().includes(yesterday()) ? undefined : ownGame(yesterday())?.puzzle;

/** Records that a day is solved, and returns the length of its run of days. @param {string} day */
export function extendStreak(day) {
  const days = new Set(daysSolved()).add(day);
  browserStore.set("days solved", [...days]);
  let streak = 1;
  for (const step of [-1, 1]) {
    for (let next = dayAfter(day, step); days.has(next); next = dayAfter(next, step)) {
      streak++;
    }
  }
  return streak;
}
