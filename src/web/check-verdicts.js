// The answers of /validate and /grade, in words.

import { conflictVerdict } from "./verdict.js";
import { counted, number } from "./words.js";

/** @typedef {import("./api.js").Problem} Problem */

const MOST_OBJECTIONS_QUOTED = 2;

/** The service's advice in terms of the page's controls. The rest is for the command line. */
const ADVICE = new Map([
  ["give_n", "Fill in Size."],
  ["check_n", "Correct Size, or leave it empty."],
  ["base_1", "Set Numbering to “From 1” if the board counts from 1."],
  ["expect_one", "Set Expect to “Any one” if any solution will do."],
]);

/** By what is expected. @type {Record<string, string>} */
const PRAISE = {
  "": "Every solution, once each",
  unique: "Every unique solution, once each",
  one: "Every board is a solution",
  last: "The last board is a solution",
  count: "The count is right",
};

/** @param {Problem} problem */
const inPageWords = ({ message, advice }) =>
  advice ? `${advice.reason} ${ADVICE.get(advice.code) ?? ""}`.trim() : message;

/** What the board's own numbers count from. @param {Answers["validate"]} answer */
export const baseOf = ({ read_as: notation }) => (notation.endsWith("1-based") ? 1 : 0);

/** @param {Answers["validate"]} answer */
export function howItWasRead({ n, queens, read_as: notation }) {
  return `Read as ${notation}: size ${number(n)}, ${counted(queens, "queen")}.`;
}

/** @param {number} lines */
const passedOver = (lines) =>
  lines > 0 ? ` ${counted(lines, "line")} of other text skipped.` : "";

/** @param {import("./api.js").Objection[]} objections */
const quote = (objections) => objections.slice(0, MOST_OBJECTIONS_QUOTED).map(({ text }) => text);

/**
 * A program that stopped after one board must not seem to have printed them all.
 * @param {Answers["validate"]} answer
 * @param {Answers["grade"] | undefined} asList The same text, if it could be graded as a list.
 * @param {string} expect Empty for all solutions.
 * @returns {Verdict}
 */
export function boardVerdict(answer, asList, expect) {
  const { n, queens, valid, solved, objections } = answer;
  if (!valid) {
    return conflictVerdict(answer.conflicts, answer.truncated, baseOf(answer));
  }
  const text = `No queen attacks another.${passedOver(answer.skipped_lines)}`;
  const points = quote(objections);
  if (!solved) {
    const title = `${counted(n - queens, "queen")} short of a solution`;
    return { tone: "warn", title, text, points };
  }
  if (points.length > 0) {
    return { tone: "bad", title: "A solution, in a text that is not right", text, points };
  }
  if (asList?.correct ?? ["one", "last"].includes(expect)) {
    return { tone: "good", title: "This is a solution", text };
  }
  const outOf = asList?.expected ? ` of ${number(asList.expected)}` : "";
  return {
    tone: "warn",
    title: `This is a solution, but only one${outOf}`,
    text: `${text} ${ADVICE.get("expect_one")}`,
    points: asList?.cause ? [asList.cause.text] : [],
  };
}

/**
 * @param {Answers["grade"]} answer
 * @param {string} expect Empty for all solutions.
 * @returns {Verdict}
 */
export function listVerdict(answer, expect) {
  const { n, boards, expected, read_as: notation, cause } = answer;
  const read = `${counted(boards, "board")} for size ${n}${boards > 0 ? `, read as ${notation}` : ""}.`;
  const needed =
    expected === null || expected === boards
      ? ""
      : ` It should have ${counted(expected, "board")}.`;
  const isCount = expect === "count";
  const summary = isCount ? `Size ${n} has ${counted(expected ?? 0, "solution")}.` : read + needed;
  const text = summary + passedOver(answer.skipped_lines);
  const points = quote(answer.objections);
  if (answer.correct) {
    const title = boards > 0 || isCount ? PRAISE[expect] : "Right: there is no solution";
    return { tone: "good", title, text };
  }
  return cause
    ? {
        tone: "bad",
        title: "One mistake explains this list",
        text: cause.text,
        points: [text, ...points],
      }
    : { tone: "bad", title: `This ${isCount ? "count" : "list"} is not right yet`, text, points };
}

/**
 * A text is read in one way for both routes, so their reasons differ only where their limits do.
 * @param {Problem} asList Why the text was refused as a list.
 * @param {Problem} asBoard Why it was refused as one board, if it might have been one.
 * @returns {Verdict}
 */
export function refusalVerdict(asList, asBoard = asList) {
  const title = "This cannot be checked";
  const [list, board] = [asList, asBoard].map(inPageWords);
  return asList.code === "too_large" && board !== list
    ? { tone: "bad", title, text: "", points: [`As a list: ${list}`, `As one board: ${board}`] }
    : { tone: "bad", title, text: list };
}
