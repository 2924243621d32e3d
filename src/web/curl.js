// A request in the footer: the command that repeats it in a POSIX shell, and how its answer starts.

import { copyText } from "./clipboard.js";
import { element, html, onPress } from "./dom.js";

const LONGEST_ANSWER = 300;
const LONGEST_BODY = 400;
const MOST_LINES = 12;

/** Inside single quotes a shell expands nothing. @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** A terminal acts on tabs and other control characters, even in quotes. @param {string} body */
function fitsOnCommandLine(body) {
  const lines = body.split("\n");
  return (
    body.length <= LONGEST_BODY && lines.length <= MOST_LINES && !/\p{C}/u.test(lines.join(""))
  );
}

/**
 * @param {string} url
 * @param {string} [body]
 */
export function command(url, body) {
  if (body === undefined) {
    return `curl ${quoted(url)}`;
  }
  // Unlike -d, --data-raw does not take a leading @ as the name of a file to send.
  const data = fitsOnCommandLine(body) ? `--data-raw ${quoted(body)}` : "--data-binary @boards.txt";
  return `curl ${quoted(url)} ${data}`;
}

export class CurlLine {
  #command = html("code");
  #answer = html("samp");
  #copy = onPress(html("button", {}, "Copy"), () => {
    copyText(this.#copy, this.#command.textContent ?? "");
  });
  #row = html("div", { class: "call", hidden: "" }, this.#command, this.#copy, this.#answer);

  constructor() {
    element("calls").prepend(this.#row);
  }

  /**
   * @param {string} url
   * @param {string} [body]
   */
  show(url, body) {
    this.#command.textContent = command(url, body);
    this.#answer.textContent = "…";
    this.#row.hidden = false;
  }

  /** @param {string} text */
  answer(text) {
    this.#answer.textContent = text.slice(0, LONGEST_ANSWER);
  }

  hide() {
    this.#row.hidden = true;
  }
}
