// What Play and Puzzle share: a board to move on, its Undo, Clear and Hint buttons, and the card
// that shows the view's verdict or a hint.

import { Board } from "./board.js";
import { includes, without } from "./cells.js";
import { element, enable, onPress } from "./dom.js";
import { Grid } from "./grid.js";
import { fetchHint } from "./hint.js";
import { addShortcuts } from "./keys.js";
import { Loader } from "./loader.js";
import * as marks from "./marks.js";
import { showNote } from "./notices.js";
import {
  cellsWith,
  contentOf,
  CROSS,
  EMPTY,
  emptyPosition,
  premisesOf,
  put,
  QUEEN,
} from "./position.js";
import { attackedCells, conflictsOf } from "./rules.js";
import { UndoHistory } from "./undo.js";
import { showVerdict } from "./verdict.js";
import { counted, place } from "./words.js";

/** @typedef {import("./position.js").Position} Position */

/**
 * @typedef {object} Options What differs between the views.
 * @property {boolean} [chess] Whether the board has chess coordinates.
 * @property {(position: Position) => Puzzle} puzzleOf
 * @property {(content: string, cell: Cell) => string} afterPress What a press leaves in a cell.
 * @property {string} secondary What a right click puts down or lifts.
 * @property {() => boolean} canDrag
 * @property {() => boolean} [isLocked] Whether the board ignores moves.
 * @property {() => boolean} [hasOneSolution]
 * @property {{mark: marks.Mark, name: string, noun: string}} cross The player's own.
 * @property {marks.Mark} attackedMark
 * @property {(newEntry: boolean) => void} onChange It must call `show`.
 * @property {() => void} [onHint]
 */

/**
 * @typedef {object} Look What the view adds to the position.
 * @property {Verdict} verdict
 * @property {boolean} showAttacked
 * @property {SVGElement[]} [marks] They go under all others.
 * @property {(cell: Cell) => string} [describeFree]
 */

/** A board full of queens has tens of thousands of attacking pairs. */
const MOST_PAIRS_DRAWN = 300;

export class Game {
  history = new UndoHistory([emptyPosition(8)]);
  board;
  #view;
  #options;
  #grid;
  #hintLoader = new Loader();
  /** The stages that are left, of which the first is shown. @type {import("./hint.js").Hint | undefined} */
  #hint;
  #awaitsHint = false;
  /** @type {Look} */
  #look = { verdict: { tone: "plain", title: "", text: "" }, showAttacked: false };
  /** What the drag under way puts in the cells that it passes. */
  #dragged = CROSS;

  /**
   * @param {string} view The start of its elements' ids.
   * @param {Options} options
   */
  constructor(view, options) {
    this.#view = view;
    this.#options = options;
    this.#grid = new Grid({
      press: (cell) => this.#put([cell], options.afterPress(this.#at(cell), cell)),
      secondary: (cell) => this.#toggle(cell, options.secondary),
      canDrag: () => options.canDrag() && !options.isLocked?.(),
      drag: (cells, continues) => this.#drag(cells, continues),
      keys: {
        x: (cell) => this.#toggle(cell, CROSS),
        q: (cell) => this.#toggle(cell, QUEEN),
        backspace: (cell) => this.#put([cell], EMPTY),
        delete: (cell) => this.#put([cell], EMPTY),
      },
    });
    this.board = new Board(this.#part("board"), { chess: options.chess });
    this.board.overlays = [this.#grid.element];
    onPress(this.#part("clear"), () => this.move(emptyPosition(this.puzzle.n)));
    onPress(this.#part("hint"), () => this.#advanceHint());
    onPress(this.#part("undo"), () => {
      this.history.undo();
      this.changed();
    });
    const undo = () => this.#part("undo").click();
    const closeHint = () => this.#setHint(undefined);
    addShortcuts(view, {
      u: undo,
      "control+z": undo,
      h: () => this.#part("hint").click(),
      escape: closeHint,
    });
  }

  get position() {
    return this.history.current;
  }

  get puzzle() {
    return this.#options.puzzleOf(this.position);
  }

  /** The puzzle's and the player's. */
  get queens() {
    return [...this.puzzle.queens, ...cellsWith(this.position.moves, QUEEN)];
  }

  get crosses() {
    return cellsWith(this.position.moves, CROSS);
  }

  /** In reading order. */
  get conflicts() {
    const queens = this.queens.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    return conflictsOf(this.puzzle, queens);
  }

  get isSolved() {
    return this.queens.length === this.puzzle.n && this.conflicts.length === 0;
  }

  /**
   * @param {Position} next
   * @param {{continues?: boolean, newEntry?: boolean}} options See undo.js and address.js.
   */
  move(next, { continues = false, newEntry = false } = {}) {
    const before = this.position;
    this.history.change(next, continues);
    if (next !== before) {
      this.changed(newEntry);
    }
  }

  /** To be called once the position or the puzzle is another. */
  changed(newEntry = false) {
    this.close();
    this.#options.onChange(newEntry);
  }

  /** Drops the hint, and any request for one. */
  close() {
    this.#hintLoader.stop();
    this.#hint = undefined;
    this.#awaitsHint = false;
  }

  /** @param {Look} look */
  show(look) {
    this.#look = look;
    const stage = this.#hint?.stages[0];
    const isLocked = this.#options.isLocked?.() ?? false;
    this.#draw(stage);
    showVerdict(this.#part("verdict"), stage?.verdict ?? look.verdict);
    this.#part("board").classList.toggle("solved", this.isSolved);
    this.#part("hint").textContent = this.#awaitsHint ? "Thinking…" : (stage?.button ?? "Hint");
    enable(this.#part("hint"), !this.#awaitsHint && !this.isSolved && !isLocked);
    enable(this.#part("undo"), this.history.canUndo && !isLocked);
    enable(this.#part("clear"), this.position.moves.length > 0 && !isLocked);
  }

  /** @param {import("./hint.js").Stage | undefined} stage */
  #draw(stage) {
    const { puzzle, queens, conflicts } = this;
    const { n, regions, blocked } = puzzle;
    const crosses = this.isSolved && this.#options.isLocked?.() ? [] : this.crosses;
    const byHint = without(crosses, cellsWith(premisesOf(this.position), CROSS));
    // A hint takes it for granted that attacked cells are ruled out, so it always shows them.
    const showAttacked = this.#look.showAttacked || stage !== undefined;
    const attacked = showAttacked ? without(attackedCells(puzzle, queens), crosses) : [];
    const drawn = [
      ...(this.#look.marks ?? []),
      ...puzzle.queens.map(marks.halo),
      ...attacked.map(this.#options.attackedMark),
      ...without(crosses, byHint).map(this.#options.cross.mark),
      ...byHint.map(marks.cross),
      ...marks.attacks(conflicts.slice(0, MOST_PAIRS_DRAWN)),
      ...(stage?.marks ?? []),
    ];
    const label = `A board with ${counted(queens.length, "queen")}`;
    const lettering = {
      crosses: [...crosses, ...attacked],
      covered: stage?.covered,
      named: stage?.named,
    };
    this.board.draw({ n, regions, blocked, queens, ...lettering, marks: drawn, label });

    /** A later name replaces an earlier one. @type {[string, Cell[]][]} */
    const groups = [
      ["attacked", attacked],
      ["blocked", blocked],
      [this.#options.cross.name, crosses],
      ["crossed out", byHint],
      ["queen", queens],
      ["given queen", puzzle.queens],
      ["queen, attacked", conflicts.flatMap(({ a, b }) => [a, b])],
    ];
    const names = new Map(
      groups.flatMap(([name, cells]) => cells.map((cell) => [`${cell}`, name])),
    );
    this.#grid.label(n, (cell) => {
      const region = regions ? `region ${regions[cell[0]][cell[1]]}, ` : "";
      const content = names.get(`${cell}`) ?? this.#look.describeFree?.(cell) ?? "free";
      return `${place(cell)}: ${region}${content}`;
    });
  }

  /** @param {string} name */
  #part(name) {
    return element(`${this.#view}-${name}`);
  }

  /** @param {Cell} cell */
  #at(cell) {
    return contentOf(this.position, cell);
  }

  /** @type {(cells: Cell[], content: string, continues?: boolean) => void} */
  #put(cells, content, continues) {
    if (this.#options.isLocked?.()) {
      return;
    }
    const { position, puzzle } = this;
    const own = without(cells, [...puzzle.queens, ...puzzle.blocked]);
    const next = put(position, own, content, { hasOneSolution: this.#options.hasOneSolution?.() });
    const gone = position.moves.filter((move) => !next.moves.includes(move));
    this.move(next, { continues });
    if (gone.some(({ cell }) => !includes(own, cell))) {
      showNote("What hints had deduced from that move went with it. Undo brings both back.");
    }
  }

  /** @type {(cell: Cell, content: string) => void} */
  #toggle(cell, content) {
    this.#put([cell], this.#at(cell) === content ? EMPTY : content);
  }

  /**
   * A drag that starts on a cross rubs crosses out, and any other draws them. It spares queens.
   * @type {(cells: Cell[], continues: boolean) => void}
   */
  #drag(cells, continues) {
    if (!continues) {
      this.#dragged = this.#at(cells[0]) === CROSS ? EMPTY : CROSS;
    }
    this.#put(without(cells, this.queens), this.#dragged, continues);
  }

  /** @param {import("./hint.js").Hint | undefined} hint */
  #setHint(hint) {
    this.#hint = hint;
    this.#awaitsHint = false;
    this.show(this.#look);
  }

  #advanceHint() {
    const hint = this.#hint;
    if (!hint) {
      const load = async (/** @type {Client} */ client) => {
        this.#awaitsHint = true;
        this.show(this.#look);
        const fetched = await fetchHint(
          client,
          this.puzzle,
          this.position,
          this.#options.cross.noun,
        );
        if (fetched.result !== this.position) {
          this.#options.onHint?.();
        }
        this.#setHint(fetched);
      };
      this.#hintLoader.run(load, () => this.#setHint(undefined));
    } else if (hint.stages.length > 1) {
      this.#setHint({ ...hint, stages: hint.stages.slice(1) });
    } else {
      this.#setHint(undefined);
      this.move(hint.result);
    }
  }
}
