// In how many ways a position of Play can be completed, asked in the way that its size allows.

import { LIMITS } from "./limits.js";
import { attackedCells, spellPuzzle } from "./rules.js";
import { counted, number } from "./words.js";

/**
 * @typedef {object} Completions
 * @property {boolean} possible
 * @property {number} [count] If they were counted.
 * @property {number[][]} [cells] How many of them use each cell, if that was asked.
 */

/** Whether /hint takes it: few rows are free, or few cells. @param {Puzzle} puzzle */
export function canCount(puzzle) {
  const { n, queens, blocked } = puzzle;
  const open = n * n - queens.length - blocked.length - attackedCells(puzzle, queens).length;
  return n - queens.length <= LIMITS.hint || open <= LIMITS.hint ** 2;
}

/**
 * @param {Client} client
 * @param {Puzzle} puzzle Its queens do not attack each other.
 * @param {boolean} withCells
 * @returns {Promise<Completions>}
 */
export async function fetchCompletions(client, puzzle, withCells) {
  if (!canCount(puzzle)) {
    const { columns } = await client.ask("find", spellPuzzle(puzzle));
    return { possible: columns !== null };
  }
  const needsHint = withCells || puzzle.n - puzzle.queens.length > LIMITS.hint;
  const answer = await client.ask(needsHint ? "hint" : "count", spellPuzzle(puzzle));
  return { ...answer, possible: answer.count > 0 };
}

/**
 * @param {Puzzle} puzzle
 * @param {Completions} completions
 * @returns {Verdict}
 */
export function completionsVerdict({ n, queens, blocked }, { possible, count }) {
  if (!possible) {
    const untouched = queens.length + blocked.length === 0;
    const text = untouched
      ? `A ${n}×${n} board has no solution at all.`
      : "This position can no longer be completed. Undo, or ask for a hint.";
    return { tone: "warn", title: "Dead end", text };
  }
  const ways = count ? `${counted(count, "way")} to finish` : "It can still be finished";
  const left = `${number(n - queens.length)} to go`;
  const text = queens.length
    ? `${counted(queens.length, "queen")} placed, ${left}.`
    : `Pick a cell to place the first of ${counted(n, "queen")}.`;
  return { tone: "plain", title: ways, text };
}
