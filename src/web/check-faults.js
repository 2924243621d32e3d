// What speaks against a pasted text, as buttons that show it: its cause, its wrong, repeated
// and missing boards, and objections.

import { fromStrings } from "./cells.js";
import { element, html, markCurrent, onPress } from "./dom.js";
import { counted, number } from "./words.js";

/** @typedef {import("./api.js").Fault} Fault */

/**
 * @typedef {object} Exhibit A board with its caption, and the lines of the text that it is about.
 * @property {string} lead
 * @property {string} text
 * @property {number} [n] With `cells`, if there is a board to draw.
 * @property {Cell[] | null} [cells]
 * @property {Conflict[]} [conflicts]
 * @property {number | null} [line]
 * @property {number} [last_line]
 */

/** @typedef {{title: string, exhibits: (Exhibit & {name: string})[], unlisted?: number}} Group */

const list = element("check-faults");

/** @param {Fault} fault */
export const isWrong = ({ kind }) => kind !== "repeat";

/** @type {(answer: Answers["grade" | "validate"]) => Group} */
export function objectionsTo({ n, cells, objections }) {
  const exhibits = objections.map(({ line, text }) => {
    return { name: `Line ${number(line)}`, lead: "An objection.", text, line, n, cells };
  });
  return { title: counted(objections.length, "objection"), exhibits };
}

/** @type {(grade: Answers["grade"]) => Group[]} */
export function faultsOf(grade) {
  const { n, cause, faults } = grade;
  const exhibit = (/** @type {Fault} */ fault) => {
    const name = `Board ${number(fault.board + 1)}`;
    const size = fault.kind === "size" ? Math.max(0, ...(fault.cells ?? []).flat()) + 1 : n;
    return { ...fault, name, lead: `${name}, on line ${number(fault.line)}.`, n: size };
  };
  const lacking = { lead: "A missing solution.", text: "Your list lacks it.", n };
  const missing = grade.missing_boards.map((rows, i) => ({
    ...lacking,
    name: `Missing ${i + 1}`,
    cells: fromStrings(rows),
  }));
  const lead = cause?.line ? `The board on line ${number(cause.line)}.` : lacking.lead;
  const proof = cause ? [{ ...cause, name: "Its proof", lead, text: "It shows the cause." }] : [];
  /** @type {(count: number, kind: string, exhibits: Group["exhibits"]) => Group} */
  const group = (count, kind, exhibits) => ({
    title: `${number(count)} ${kind}`,
    exhibits,
    unlisted: count - exhibits.length,
  });
  return [
    { title: "The cause", exhibits: proof },
    group(grade.wrong_count, "wrong", faults.filter(isWrong).map(exhibit)),
    group(grade.repeated_count, "repeated", faults.filter((fault) => !isWrong(fault)).map(exhibit)),
    group(grade.missing, "missing", missing),
    objectionsTo(grade),
  ];
}

/**
 * @param {Group[]} groups
 * @param {(exhibit: Exhibit) => void} [open]
 * @returns {Exhibit | undefined} The first, whose button is marked as open.
 */
export function listFaults(groups, open) {
  const rows = groups.flatMap(({ title, exhibits, unlisted = 0 }) => {
    const buttons = exhibits.map((exhibit) => {
      const button = html("button", {}, exhibit.name);
      return onPress(button, () => {
        markCurrent(list.querySelectorAll("button"), button);
        open?.(exhibit);
      });
    });
    const rest = unlisted > 0 ? `${number(unlisted)} not listed here` : "";
    const row = html(
      "div",
      {},
      html("dt", {}, title),
      html("dd", { class: "chips" }, ...buttons, rest),
    );
    return buttons.length > 0 || rest ? row : [];
  });
  list.replaceChildren(...rows);
  list.querySelector("button")?.setAttribute("aria-current", "true");
  return groups.flatMap(({ exhibits }) => exhibits)[0];
}
