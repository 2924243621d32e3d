// What the browser remembers of a game: its moves, time and hints, and its first result.

import { withQuery } from "./address.js";
import { emptyPosition, pack, unpackAll } from "./position.js";
import { today } from "./puzzle-days.js";
import { spellPuzzle } from "./rules.js";
import { browserStore } from "./storage.js";
import { UndoHistory } from "./undo.js";

/** @typedef {{milliseconds: number, hints: number}} Result */

/** Lists of games, latest first. A game can only push out one of its own sort. */
const SHELVES = { daily: "daily puzzles", other: "puzzles", unplayed: "unplayed puzzles" };
const MOST_ON_A_SHELF = 30;

export class Progress {
  #day;
  #earlierMilliseconds;
  /** When the clock was started, if it is running. @type {number | undefined} */
  #since;

  /**
   * @param {Puzzle} puzzle
   * @param {string} day Empty unless it is a daily puzzle.
   */
  constructor(puzzle, day) {
    /** The game's link, under which it is stored. */
    this.key = withQuery("puzzle", { ...spellPuzzle(puzzle), day });
    // Release a123ca5 stored a daily game without its day.
    const stored =
      browserStore.get(this.key) ?? browserStore.get(withQuery("puzzle", spellPuzzle(puzzle)));
    const positions = unpackAll(stored?.history).filter(({ n }) => n === puzzle.n);
    this.history = new UndoHistory(positions.length > 0 ? positions : [emptyPosition(puzzle.n)]);
    this.hints = Number(stored?.hints) || 0;
    /** It stands when the game is played again. @type {Result | undefined} */
    this.firstResult = stored?.firstResult;
    /** A game that was opened on its day counts for that day, whenever it is finished. */
    this.countsForDay = day === today() || stored?.countsForDay === true;
    this.#day = day;
    this.#earlierMilliseconds = Number(stored?.milliseconds) || 0;
  }

  get milliseconds() {
    const now = performance.now();
    return this.#earlierMilliseconds + now - (this.#since ?? now);
  }

  get isPlayed() {
    return this.history.canUndo || this.hints > 0 || this.firstResult !== undefined;
  }

  /** @param {boolean} running */
  runClock(running) {
    this.#earlierMilliseconds = this.milliseconds;
    this.#since = running ? performance.now() : undefined;
  }

  /** Undo is emptied too, or it would bring the solved board back with no time on the clock. */
  restart() {
    this.runClock(false);
    this.firstResult ??= { milliseconds: this.milliseconds, hints: this.hints };
    this.#earlierMilliseconds = 0;
    this.history = new UndoHistory([emptyPosition(this.history.current.n)]);
    this.hints = 0;
  }

  store() {
    const home = SHELVES[!this.isPlayed ? "unplayed" : this.#day ? "daily" : "other"];
    for (const shelf of Object.values(SHELVES)) {
      const others = [...(browserStore.get(shelf) ?? [])].filter((key) => key !== this.key);
      const keys = shelf === home ? [this.key, ...others] : others;
      keys.splice(MOST_ON_A_SHELF).forEach((key) => browserStore.set(key, null));
      browserStore.set(shelf, keys);
    }
    const { hints, milliseconds, firstResult, countsForDay } = this;
    const history = this.history.states.map(pack);
    browserStore.set(this.key, { history, hints, milliseconds, firstResult, countsForDay });
  }
}
