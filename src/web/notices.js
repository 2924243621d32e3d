// Messages that float over the foot of the window, so that they never move the board: why a request
// failed, that one is slow, and notes on input that had to be changed.

import { element, onPress } from "./dom.js";

/** @typedef {import("./api.js").Problem} Problem */

const PASSIVE_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

/** What failed, and how to do it again. @type {Map<object, {problem: Problem, retry(): void}>} */
const failures = new Map();
/** @type {Set<object>} */
const slowRequests = new Set();
/** @type {Set<string>} */
const notes = new Set();

function render() {
  const problem = [...failures.values()].at(-1)?.problem;
  element("failure").hidden = !problem;
  element("failure-text").textContent = problem?.message ?? "";
  element("failure-retry").hidden = problem?.isRefusal ?? true;
  element("failure-link").hidden = !problem?.link;
  element("failure-link").setAttribute("href", problem?.link ?? "");
  element("slow").hidden = slowRequests.size === 0;
  element("note").hidden = notes.size === 0;
  element("note-text").textContent = [...notes].join(" ");
}

/**
 * @param {object} owner
 * @param {Problem} problem
 * @param {() => void} retry
 */
export function showFailure(owner, problem, retry) {
  failures.set(owner, { problem, retry });
  render();
}

/** @param {object} owner */
export function clearFailure(owner) {
  if (failures.delete(owner)) {
    render();
  }
}

/**
 * @param {object} request
 * @param {boolean} slow
 */
export function markSlow(request, slow) {
  if (slow !== slowRequests.has(request)) {
    slowRequests[slow ? "add" : "delete"](request);
    render();
  }
}

/** The note stays until the user does something else. @param {string} sentence */
export function showNote(sentence) {
  notes.add(sentence);
  render();
}

export function clearNotes() {
  notes.clear();
  render();
}

onPress(element("failure-retry"), () => [...failures.values()].forEach(({ retry }) => retry()));
onPress(element("failure-close"), () => [...failures.keys()].forEach(clearFailure));
onPress(element("note-close"), clearNotes);
element("views").addEventListener("pointerdown", clearNotes);
element("views").addEventListener("beforeinput", clearNotes);
// Capturing comes before the key's own action, whose note stays.
addEventListener("keydown", ({ key }) => PASSIVE_KEYS.includes(key) || clearNotes(), true);
