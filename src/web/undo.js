// The states that a board has been in, and which of them is on screen.

import { isRevisit } from "./address.js";

const MOST_KEPT = 300;

/** @template State It is never changed in place. */
export class UndoHistory {
  /** Oldest first. Some follow the current one only after the browser's Back. */
  states;
  #at;
  /** The state from which the last change started. @type {State | undefined} */
  #beforeChange;

  /** @param {State[]} states If there are none, `open` must come first. */
  constructor(states) {
    this.states = states;
    this.#at = states.length - 1;
  }

  get current() {
    return this.states[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  /**
   * @param {State} next
   * @param {boolean} continues Whether it extends the last change, so that one Undo takes back both.
   */
  change(next, continues = false) {
    if (!continues) {
      this.#beforeChange = this.current;
    }
    if (this.current !== this.#beforeChange) {
      this.replace(next);
    } else if (next !== this.current) {
      this.states = [...this.states.slice(0, this.#at + 1).slice(-MOST_KEPT), next];
      this.#at = this.states.length - 1;
    }
  }

  /** @param {State} next */
  replace(next) {
    this.states[this.#at] = next;
  }

  /**
   * Goes to a link's state. Back and Forward return to the nearest state that has this link. Any
   * other link is a change, so that Undo brings the earlier work back.
   * @param {State} linked
   * @param {(state: State) => object} linkOf
   */
  open(linked, linkOf) {
    const link = JSON.stringify(linkOf(linked));
    const distance = (/** @type {number} */ i) => Math.abs(i - this.#at);
    const found = [...this.states.keys()]
      .filter((i) => i === this.#at || isRevisit())
      .sort((a, b) => distance(a) - distance(b))
      .find((i) => JSON.stringify(linkOf(this.states[i])) === link);
    if (found === undefined) {
      this.change(linked);
    } else {
      this.#at = found;
    }
  }

  undo() {
    if (this.canUndo) {
      this.states.length = this.#at--;
    }
  }
}
