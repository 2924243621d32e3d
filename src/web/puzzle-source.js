// Where a puzzle comes from: a link that holds it, or the service's generator.

import { Problem } from "./api.js";
import { without } from "./cells.js";
import { LIMITS } from "./limits.js";
import { orRefusal } from "./loader.js";
import { showNote } from "./notices.js";
import { ownGame, today } from "./puzzle-days.js";
import { isLevel, readLetters } from "./regions.js";
import { emptyPuzzle } from "./rules.js";
import { browserStore } from "./storage.js";
import { quoted } from "./words.js";

/** @typedef {{n: number, difficulty: string, kind: string}} Choice What to generate. */

export const SIZES = { least: 4, most: LIMITS.puzzle };

/** What the player last chose for a daily game, with the controls. @returns {Choice} */
export function lastChoice() {
  return { n: 8, difficulty: "medium", kind: "regions", ...browserStore.get("choice") };
}

/** Once today's game is begun, it stays today's while the player looks at others. */
export const todaysChoice = () => ownGame(today())?.choice ?? lastChoice();

/** @type {(a: Choice, b: Choice) => boolean} */
export const sameChoice = (a, b) =>
  a.n === b.n && a.difficulty === b.difficulty && a.kind === b.kind;

/**
 * @param {Link} link
 * @returns {Choice}
 */
export function choiceIn(link) {
  const { n, difficulty, kind } = todaysChoice();
  return {
    n: link.number("n", { name: "Size", ...SIZES, fallback: n }),
    difficulty: link.choice("difficulty", ["easy", "medium", "hard"], difficulty),
    kind: link.choice("kind", ["regions", "chess"], kind),
  };
}

/**
 * @param {Link} link
 * @returns {string} Empty if the link names no day.
 */
export function dayIn(link) {
  const day = link.text("day");
  if (day && new Date(day).toJSON()?.slice(0, 10) !== day) {
    showNote(`A day is written as 2026-12-25, so ${quoted(day)} is ignored.`);
    return "";
  }
  return day;
}

/**
 * @param {Link} link
 * @returns {Puzzle | undefined} Undefined if the link holds none.
 */
export function puzzleIn(link) {
  const regions = readLetters(link.text("regions"), LIMITS.list);
  if (link.text("regions") && !(regions && isLevel(regions))) {
    showNote(
      "The link's regions are not n rows of n different letters, so this is another puzzle.",
    );
    return undefined;
  }
  if (!regions && !link.text("queens") && !link.text("blocked")) {
    return undefined;
  }
  const n = regions?.length ?? link.number("n", { name: "Size", most: LIMITS.list, fallback: 8 });
  const queens = link.cells("queens", n);
  return { n, regions, queens, blocked: without(link.cells("blocked", n), queens) };
}

/**
 * A size that is too small for the difficulty becomes the smallest that the service offers.
 * @param {Client} client
 * @param {Choice} choice
 * @param {string} day Empty for a puzzle that nobody else has.
 * @returns {Promise<Puzzle>}
 */
export async function generate(client, choice, day) {
  const answer = await orRefusal(client.ask("puzzle", { ...choice, seed: day }));
  if (!(answer instanceof Problem)) {
    return { ...emptyPuzzle(choice.n), ...answer.puzzle };
  }
  const n = Number(/[?&]n=(\d+)/.exec(answer.link ?? "")?.[1] ?? 0);
  if (n <= choice.n) {
    throw answer;
  }
  showNote(`The smallest ${choice.difficulty} puzzle of this kind has size ${n}.`);
  return generate(client, { ...choice, n }, day);
}
