// A trace as frames, one for each line of the algorithm that runs. A frame names its board, which
// is a node of the search tree, so the replay moves both ways.

/**
 * @typedef {"start" | "check" | "choose" | "eliminate" | "dead_end" | "recurse" | "revert"
 *   | "scatter" | "pick" | "count" | "move" | "give_up" | "solution" | "end"} Line
 * @typedef {object} Frame
 * @property {Line} line
 * @property {TreeNode} node
 * @property {Cell} cell
 * @property {{check: string, by: Cell}} [attack] Why the check failed.
 * @property {number[]} [conflicts] For each cell of the row.
 */

/** Enough for the whole search at n=10. At n=12 it would take over ten million. */
export const MOST_FRAMES = 500_000;

/** @type {Cell} */
const NOWHERE = [-1, -1];

export class TreeNode {
  /** By its newest queen. @type {Cell[]} */
  ruledOut = [];
  /** Of the frame that places that queen. */
  position = 0;

  // What is below it, as far as the replay has ever been.
  /** @type {TreeNode[]} */
  children = [];
  below = 0;
  solutions = 0;
  isDeadEnd = false;

  /**
   * @param {Cell[]} queens In the order of placing.
   * @param {TreeNode} [parent]
   */
  constructor(queens, parent) {
    this.queens = queens;
    this.parent = parent;
  }

  /** From the empty board to this one. @returns {TreeNode[]} */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }
}

export class Replay {
  /** @type {Frame[]} */
  #frames = [{ line: "start", node: new TreeNode([]), cell: NOWHERE }];
  /** How many steps of the trace have arrived. */
  steps = 0;
  position = 0;
  furthest = 0;
  /** How often each line has run. @type {Partial<Record<Line, number>>} */
  runs = {};
  /** Those up to the furthest position so far. @type {{queens: Cell[], position: number}[]} */
  solutions = [];

  /** @param {Search} search */
  constructor(search) {
    this.search = search;
  }

  get frame() {
    return this.#frames[this.position];
  }

  get lastPosition() {
    return Math.min(this.#frames.length - 1, MOST_FRAMES);
  }

  /** Whether more of the trace can be had. */
  get isPartial() {
    return this.#frames.at(-1)?.line !== "end" && this.lastPosition < MOST_FRAMES;
  }

  get isOver() {
    return !this.isPartial && this.position === this.lastPosition;
  }

  /** @param {Answers["trace"]} page The one that starts at `steps`. */
  extend(page) {
    this.steps += page.steps.length;
    page.steps.forEach((step) => this.#addFramesOf(step));
    if (!page.next) {
      this.#frames.push({
        line: "end",
        node: this.#frames[this.#frames.length - 1].node,
        cell: NOWHERE,
      });
    }
  }

  /** @param {import("./api.js").TraceStep} step */
  #addFramesOf(step) {
    const last = this.#frames[this.#frames.length - 1];
    let { node } = last;
    /** @type {Cell} */
    const cell = ["row" in step ? step.row : -1, "col" in step ? step.col : -1];
    /** @type {(line: Line, more?: Partial<Frame>) => void} */
    const add = (line, more) => void this.#frames.push({ line, node, cell, ...more });
    const checks = this.search.algorithm === "backtracking";

    // Only the step after `eliminate` tells whether the search goes deeper, and to which row.
    if (last.line === "eliminate" && step.op !== "dead_end") {
      add("recurse");
    }
    switch (step.op) {
      case "reject":
        return add("check", { attack: step });
      case "place":
        if (checks) {
          add("check");
        }
        node = new TreeNode([...node.queens, cell], node);
        node.position = this.#frames.length;
        add("choose");
        return checks ? add("recurse", { cell: [step.row + 1, -1] }) : undefined;
      case "eliminate":
        node.ruledOut = step.cells;
        return add("eliminate", { cell: last.cell });
      case "remove":
        return add("revert", { node: node.parent });
      case "start":
        return add("scatter", { node: new TreeNode(step.columns.map((col, row) => [row, col])) });
      case "move":
        add("pick", { cell: [step.row, step.from] });
        add("count", { cell: [step.row, step.from], conflicts: step.conflicts });
        node = new TreeNode(node.queens.map((queen) => (queen[0] === step.row ? cell : queen)));
        return add("move");
      default:
        return add(step.op);
    }
  }

  /** @returns {number | undefined} The position of the next solution, if it has arrived. */
  nextSolution() {
    for (let at = this.position + 1; at <= this.lastPosition; at++) {
      if (this.#frames[at].line === "solution") {
        return at;
      }
    }
    return undefined;
  }

  /** Moves as near to `target` as the frames that have arrived allow. @param {number} target */
  seek(target) {
    while (this.position < Math.min(target, this.lastPosition)) {
      this.position++;
      this.#count(+1);
      if (this.position > this.furthest) {
        this.furthest = this.position;
        this.#grow();
      }
    }
    while (this.position > Math.max(target, 0)) {
      this.#count(-1);
      this.position--;
    }
  }

  /** @param {number} change */
  #count(change) {
    this.runs[this.frame.line] = (this.runs[this.frame.line] ?? 0) + change;
  }

  /** Takes in a frame that is reached for the first time. */
  #grow() {
    const { line, node } = this.frame;
    if (line === "choose") {
      node.parent?.children.push(node);
      node.parent?.path.forEach((above) => above.below++);
    } else if (line === "solution") {
      this.solutions.push({ queens: node.queens, position: this.position });
      node.path.forEach((above) => above.solutions++);
    } else if (line === "dead_end" || line === "revert") {
      const left = this.#frames[this.position - 1].node;
      left.isDeadEnd = left.below === 0 && left.solutions === 0;
    }
  }
}
