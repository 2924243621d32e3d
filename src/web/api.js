// Requests to the service. Every URL is relative to the page, so a proxy's path prefix is kept.

import { withQuery } from "./address.js";
import { markSlow } from "./notices.js";

/** @typedef {import("./address.js").Parameters} Parameters */

/**
 * What the page reads of each route's answer; openapi.yaml has the whole of it.
 * @typedef {object} Answers
 * @property {{solutions: number[][]}} solve In columns notation.
 * @property {{count: number, unique: number | null}} count
 * @property {{count: number, cells: number[][]}} hint
 * @property {{columns: number[] | null}} find
 * @property {{steps: TraceStep[], next: string | null, totals: Totals}} trace
 * @property {{n: number, queens: number, valid: boolean, solved: boolean, read_as: string,
 *   cells: Cell[] | null, conflicts: Conflict[], truncated: boolean, skipped_lines: number,
 *   objections: Objection[]}} validate
 * @property {{n: number, boards: number, correct: boolean, read_as: string | null,
 *   cells: Cell[] | null, expected: number | null, wrong_count: number, repeated_count: number,
 *   faults: Fault[], missing: number, missing_boards: string[][], skipped_lines: number,
 *   wrong: number[], base: number, objections: Objection[], cause: Cause | null}} grade
 * @property {{regions: string[] | null, solutions: "none" | "one" | "several",
 *   labels: string[] | null, difficulty: string | null, mistakes: Cell[], steps: Deduction[]}} explain
 * @property {{puzzle: {n: number, regions?: string[], queens?: Cell[], blocked?: Cell[]}}} puzzle
 */

/**
 * @typedef {{op: "place" | "remove", row: number, col: number}
 *   | {op: "reject", row: number, col: number, check: string, by: Cell}
 *   | {op: "eliminate", cells: Cell[]} | {op: "dead_end", row: number}
 *   | {op: "start", columns: number[]} | {op: "solution" | "give_up"}
 *   | {op: "move", row: number, from: number, col: number, conflicts: number[]}} TraceStep
 * @typedef {{placed: number, rejected: number, moves: number, solutions: number}} Totals
 * @typedef {{board: number, line: number, last_line: number, kind: string, text: string,
 *   cells: Cell[] | null, conflicts: Conflict[]}} Fault
 * @typedef {{line: number, text: string}} Objection
 * @typedef {{text: string, n: number, line: number | null, cells: Cell[], conflicts: Conflict[]}} Cause
 * @typedef {{text: string, units: Unit[], within?: Unit[], place: Cell | null, remove: Cell[],
 *   chain?: Deduction[]}} Deduction
 */

/** The server itself gives up on a search after 60 seconds, unless it is set otherwise. */
const SEARCH_SECONDS = 70;
const QUICK_SECONDS = 15;
const SLOW_AFTER_SECONDS = 5;
const SLOWEST_UPLOAD_BYTES_A_SECOND = 50_000;

/**
 * For each route, a field that every answer has, and how long the server may stay silent.
 * @type {{[Route in keyof Answers]: {field: keyof Answers[Route], seconds: number}}}
 */
const ROUTES = {
  solve: { field: "solutions", seconds: SEARCH_SECONDS },
  count: { field: "count", seconds: SEARCH_SECONDS },
  hint: { field: "cells", seconds: SEARCH_SECONDS },
  find: { field: "columns", seconds: SEARCH_SECONDS },
  explain: { field: "steps", seconds: SEARCH_SECONDS },
  puzzle: { field: "puzzle", seconds: SEARCH_SECONDS },
  trace: { field: "steps", seconds: QUICK_SECONDS },
  validate: { field: "conflicts", seconds: QUICK_SECONDS },
  grade: { field: "faults", seconds: QUICK_SECONDS },
};

/** A request that failed. Its message is fit to show. */
export class Problem extends Error {
  /** @param {{detail: string, code?: string, try?: string, advice?: {code: string, reason: string}}} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
    this.advice = problem.advice;
    // The server's idea of the path prefix may not be the browser's, so only the route is kept.
    this.link = problem.try?.replace(/^[^?]*\//, "./");
  }

  /** Whether the request itself is at fault, so that sending it again would not help. */
  get isRefusal() {
    return ![undefined, "busy", "time_limit", "internal"].includes(this.code);
  }
}

/**
 * @param {string} route
 * @param {Parameters} parameters
 */
export function urlOf(route, parameters) {
  return new URL(withQuery(route, parameters), location.href).href;
}

/**
 * A number would round a count past 2^53, so that one becomes a BigInt, which is spelled alike.
 * @type {(key: string, value: unknown, context?: {source: string}) => unknown}
 */
const keepCountExact = (key, value, context) =>
  key === "count" && Number(value) > Number.MAX_SAFE_INTEGER ? BigInt(`${context?.source}`) : value;

/**
 * @param {string} text
 * @param {PropertyKey} field
 * @returns {any} Undefined unless the text is a JSON object with that field.
 */
export function objectWith(text, field) {
  try {
    const value = JSON.parse(text, keepCountExact);
    return field in value ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {string} text
 * @returns {Answers[Route]}
 */
export function readAnswer(route, text) {
  const answer = objectWith(text, ROUTES[route].field);
  if (!answer) {
    const detail = "The answer cannot be read. A proxy or a sign-in page may be in the way.";
    throw new Problem({ detail });
  }
  return answer;
}

/** Reports a request that has been silent for a while, and aborts one that stays so. */
class SilenceTimer {
  controller = new AbortController();
  /** @type {number[]} */
  #timers = [];

  /** @param {number} seconds */
  restart(seconds) {
    this.stop();
    this.#timers = [
      setTimeout(() => markSlow(this, true), SLOW_AFTER_SECONDS * 1000),
      setTimeout(() => this.controller.abort(), seconds * 1000),
    ];
  }

  stop() {
    this.#timers.forEach(clearTimeout);
    markSlow(this, false);
  }
}

/**
 * @param {keyof Answers} route
 * @param {string} url
 * @param {{signal: AbortSignal, body?: string, headers?: HeadersInit}} options A body is posted.
 * @param {(textSoFar: string) => void} [onText]
 */
export async function fetchText(route, url, { signal, body, headers }, onText) {
  signal.throwIfAborted();
  const { seconds } = ROUTES[route];
  const silence = new SilenceTimer();
  signal.addEventListener("abort", () => silence.controller.abort());
  let text = "";
  let response;
  try {
    silence.restart(seconds + (body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_A_SECOND);
    const method = body === undefined ? "GET" : "POST";
    response = await fetch(url, { method, body, headers, signal: silence.controller.signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      silence.restart(seconds);
      text += part.value;
      onText?.(text);
    }
  } catch {
    const detail = silence.controller.signal.aborted
      ? `The server has not answered for ${seconds} seconds.`
      : "The server cannot be reached, or its answer was cut short.";
    throw new Problem({ detail });
  } finally {
    silence.stop();
  }
  signal.throwIfAborted();
  if (!response.ok) {
    const detail = `The server could not answer (HTTP status ${response.status}).`;
    throw new Problem(objectWith(text, "detail") ?? { detail });
  }
  return text;
}

/**
 * The last whole event of a stream. EventSource would hide the reason for a refusal.
 * @param {string} stream
 */
export function lastEvent(stream) {
  const event = stream.split("\n\n").at(-2) ?? "";
  return { name: /^event: (.*)/m.exec(event)?.[1], data: /^data: (.*)/m.exec(event)?.[1] ?? "" };
}
