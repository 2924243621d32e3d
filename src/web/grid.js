// The cells that lie over a board, for the pointer, the keyboard and screen readers.

import { allCells, same } from "./cells.js";
import { html } from "./dom.js";
import { keyName } from "./keys.js";

/**
 * @typedef {object} Gestures
 * @property {(cell: Cell) => void} press A tap, a click, Enter or Space.
 * @property {(cell: Cell) => void} secondary A right click.
 * @property {() => boolean} canDrag If not, a finger scrolls the page.
 * @property {(cells: Cell[], continues: boolean) => void} drag The cells that a pointer, or Shift
 *   and an arrow key, has just passed. The first call of a drag starts with its first cell.
 * @property {Record<string, ((cell: Cell) => void) | undefined>} keys By the key's name.
 */

/** A finger that slips less than this over a cell's edge has still tapped. */
const SHORTEST_DRAG_PIXELS = 10;

const USES_ARROWS = "input, select, textarea, dialog, [role=grid]";

/** @type {Record<string, Cell | undefined>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/**
 * The cells on the way, without `from`. A fast pointer reports only some of them.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
function cellsBetween(from, to) {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  /** @type {(axis: number, step: number) => number} */
  const at = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
  return Array.from({ length }, (_, i) => [at(0, i + 1), at(1, i + 1)]);
}

export class Grid {
  element = html("div", { class: "cells", role: "grid", "aria-label": "Board" });
  /** @type {HTMLElement[]} */
  #cells = [];
  #n = 0;
  #gestures;
  /** @type {{start: PointerEvent, cell: Cell, dragging: boolean} | undefined} */
  #pointer;
  #keysAreDragging = false;

  /** @param {Gestures} gestures */
  constructor(gestures) {
    this.#gestures = gestures;
    this.element.addEventListener("pointermove", (event) => this.#onPointerMove(event));
    // With touch-action alone, Chromium swallows the tap that follows a fast drag.
    this.element.addEventListener("touchmove", (event) => {
      if (event.touches.length === 1 && event.cancelable && gestures.canDrag()) {
        event.preventDefault();
      }
    });
    addEventListener("pointerup", (event) => this.#onPointerUp(event));
    addEventListener("pointercancel", () => (this.#pointer = undefined));
    this.element.addEventListener("keyup", ({ shiftKey }) => (this.#keysAreDragging &&= shiftKey));
    addEventListener("keydown", (event) => this.#enterByArrow(event));
  }

  /**
   * @param {number} n
   * @param {(cell: Cell) => string} describe
   */
  label(n, describe) {
    if (n !== this.#n) {
      this.#resize(n);
    }
    allCells(n).forEach((cell, i) => this.#cells[i].setAttribute("aria-label", describe(cell)));
  }

  /** @param {number} n */
  #resize(n) {
    this.#n = n;
    this.#pointer = undefined;
    this.#cells = allCells(n).map((cell) => this.#makeCell(cell));
    this.#cells[0].tabIndex = 0;
    const rows = Array.from({ length: n }, (_, row) =>
      html("div", { role: "row" }, ...this.#cells.slice(row * n, (row + 1) * n)),
    );
    this.element.replaceChildren(...rows);
  }

  /** @param {Cell} cell */
  #makeCell(cell) {
    const box = html("div", { role: "gridcell", tabindex: -1 });
    box.addEventListener("pointerdown", (start) => {
      const isPlain = start.isPrimary && start.button === 0;
      this.#pointer = isPlain ? { start, cell, dragging: false } : undefined;
    });
    // A screen reader clicks with no pointer.
    box.addEventListener("click", ({ detail }) => detail === 0 && this.#gestures.press(cell));
    box.addEventListener("keydown", (event) => this.#onKey(event, cell));
    box.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      // A finger that rests before it taps or drags raises this event too.
      if (this.#pointer?.start.pointerType !== "touch") {
        this.#pointer = undefined;
        this.#gestures.secondary(cell);
      }
    });
    // The whole board is one stop of the Tab key.
    box.addEventListener("focus", () => {
      this.element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      box.tabIndex = 0;
    });
    return box;
  }

  /**
   * An arrow key that no control needs moves the focus onto the board.
   * @param {KeyboardEvent} event
   */
  #enterByArrow(event) {
    const isTaken = /** @type {Element} */ (event.target).closest(USES_ARROWS);
    if (keyName(event).startsWith("arrow") && this.element.offsetParent && !isTaken) {
      event.preventDefault();
      this.#cells.find((cell) => cell.tabIndex === 0)?.focus();
    }
  }

  /** @type {(row: number, col: number) => Cell} */
  #nearestCell(row, col) {
    const onBoard = (/** @type {number} */ at) =>
      Math.min(Math.max(Math.floor(at), 0), this.#n - 1);
    return [onBoard(row), onBoard(col)];
  }

  /** @param {PointerEvent} event */
  #onPointerMove({ pointerId, clientX: x, clientY: y }) {
    const pointer = this.#pointer;
    if (pointerId !== pointer?.start.pointerId) {
      return;
    }
    const { top, left, width } = this.element.getBoundingClientRect();
    const cell = this.#nearestCell(((y - top) / width) * this.#n, ((x - left) / width) * this.#n);
    const distance = Math.hypot(x - pointer.start.clientX, y - pointer.start.clientY);
    if (!same(cell, pointer.cell) && (pointer.dragging || distance >= SHORTEST_DRAG_PIXELS)) {
      this.#drag(pointer.cell, cell, pointer.dragging);
      Object.assign(pointer, { cell, dragging: true });
    }
  }

  /** @param {PointerEvent} event */
  #onPointerUp({ pointerId }) {
    const pointer = this.#pointer;
    this.#pointer = undefined;
    if (pointerId === pointer?.start.pointerId && !pointer.dragging) {
      this.#gestures.press(pointer.cell);
    }
  }

  /** @type {(from: Cell, to: Cell, continues: boolean) => void} */
  #drag(from, to, continues) {
    if (this.#gestures.canDrag()) {
      this.#gestures.drag([...(continues ? [] : [from]), ...cellsBetween(from, to)], continues);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cell} cell
   */
  #onKey(event, cell) {
    const name = keyName(event);
    const move = MOVES[name.replace(/^shift\+/, "")];
    const action = ["enter", "space"].includes(name)
      ? this.#gestures.press
      : this.#gestures.keys[name];
    if (move) {
      const next = this.#nearestCell(cell[0] + move[0], cell[1] + move[1]);
      if (event.shiftKey) {
        this.#drag(cell, next, this.#keysAreDragging);
      }
      this.#keysAreDragging = event.shiftKey;
      this.#cells[next[0] * this.#n + next[1]].focus();
    }
    if (move || action) {
      event.preventDefault();
      action?.(cell);
    }
  }
}
