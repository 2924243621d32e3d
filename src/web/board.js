// The board that every view draws on: squares or regions, queens and marks, or a plot when large.

import { fileLetter, LARGEST_WITH_SQUARES, without } from "./cells.js";
import { html, svg } from "./dom.js";
import { disc, givenBlock, queen, squares, tag, text, TEXT_PIXELS } from "./marks.js";
import { plot } from "./plot.js";
import { partsOf, regionShapes } from "./regions.js";

/**
 * @typedef {object} Scene
 * @property {number} n
 * @property {Cell[]} queens
 * @property {string} label What a screen reader says for the picture.
 * @property {number} [base] What the axes count from; 0 by default.
 * @property {string[]} [regions]
 * @property {Cell[]} [blocked]
 * @property {Cell[]} [crosses] Cells in whose middle `marks` have something. Letters avoid it.
 * @property {Cell[]} [covered] Cells that `marks` fill.
 * @property {import("./paint.js").Part} [part] What a plot shows. Zooming changes it.
 * @property {() => void} [onZoom]
 * @property {(string | number)[]} [named] Regions whose letter is shown even over a cross.
 * @property {SVGElement[]} [marks] From marks.js, bottom first; the queens go on top.
 */

/** Beyond this size a drawn queen is smaller than a dot. */
export const LARGEST_DRAWN = 100;
/** Beyond these sizes a queen's shape is lost, and a disc shows better. */
const LARGEST_WITH_CROWNS = { labelled: 32, thumbnail: 10 };
/** The largest share of a cell's width at which a letter in its corner leaves room for a cross. */
const LARGEST_CORNER_LETTER = 0.4;

/** @type {(n: number) => Scene} */
export const emptyScene = (n) => ({ n, queens: [], label: "An empty board" });

/**
 * @param {string} side
 * @param {number} n
 * @param {number} most How many labels there is room for.
 * @param {(index: number) => string | number} name
 */
function axis(side, n, most, name) {
  const every = [1, 2, 5, 10].find((step) => n <= most * step) ?? n;
  const labels = Array.from({ length: n }, (_, i) =>
    html("span", {}, i % every ? "" : `${name(i)}`),
  );
  return html("div", { class: `axis ${side}`, "aria-hidden": "true" }, ...labels);
}

export class Board {
  #host;
  #labelled;
  #chess;
  #background = svg("g");
  #marks = svg("g");
  #queens = svg("g");
  #picture = svg("svg", { role: "img" }, this.#background, this.#marks, this.#queens);
  /** Kept between scenes, so that only a new queen moves. @type {Map<string, SVGElement>} */
  #standing = new Map();
  #shape = queen;
  /** What is on screen. @type {Scene | undefined} */
  scene;
  /** Elements that lie over the squares. @type {HTMLElement[]} */
  overlays = [];

  /**
   * @param {HTMLElement} host
   * @param {{labelled?: boolean, chess?: boolean}} options `labelled` numbers the rows and columns,
   *   and `chess` adds chess coordinates on the other two sides.
   */
  constructor(host, { labelled = true, chess = false } = {}) {
    this.#host = host;
    this.#labelled = labelled;
    this.#chess = chess;
    host.classList.add("board");
    host.classList.toggle("labelled", labelled);
  }

  /** The size, in cells, of the smallest text that can be read. */
  get smallestText() {
    const pixels = this.#host.clientWidth > 400 ? TEXT_PIXELS + 2 : TEXT_PIXELS;
    return (
      (pixels * (this.scene?.n ?? 1)) / (this.#picture.clientWidth || this.#host.clientWidth || 1)
    );
  }

  /** @param {Scene} scene */
  draw(scene) {
    const before = this.scene;
    this.scene = scene;
    if (scene.n > LARGEST_DRAWN) {
      this.#host.replaceChildren(plot(scene));
      return;
    }
    if (scene.n !== before?.n || scene.base !== before.base) {
      this.#resize(scene);
    }
    if (scene.n !== before?.n || String(scene.regions) !== String(before.regions)) {
      this.#host.classList.toggle("regions", scene.regions !== undefined);
      const shapes = scene.regions ? regionShapes(scene.regions) : [squares(scene.n)];
      this.#background.replaceChildren(...shapes);
    }
    this.#picture.setAttribute("aria-label", scene.label);
    const blocks = scene.blocked?.map(givenBlock) ?? [];
    this.#marks.replaceChildren(...blocks, ...(scene.marks ?? []), ...this.#letters(scene));
    this.#place(scene.queens);
  }

  /** @param {Scene} scene */
  #resize({ n, base = 0 }) {
    this.#shape = n > LARGEST_WITH_CROWNS[this.#labelled ? "labelled" : "thumbnail"] ? disc : queen;
    this.#host.classList.toggle("faint", this.#shape === disc || !this.#labelled);
    this.#place([]);
    this.#picture.setAttribute("viewBox", `0 0 ${n} ${n}`);
    this.#picture.style.setProperty("--n", String(n));
    const most = this.#labelled && this.#host.clientWidth < 300 ? 12 : 16;
    const axes = this.#labelled
      ? ["top", "left"].map((side) => axis(side, n, most, (i) => i + base))
      : [];
    if (this.#chess && n <= LARGEST_WITH_SQUARES) {
      axes.push(
        axis("bottom", n, most, fileLetter),
        axis("right", n, most, (row) => n - row),
      );
    }
    this.#host.replaceChildren(this.#picture, ...axes, ...this.overlays);
  }

  /**
   * A letter for each part of a region: in a corner, or where cells are small, in a free cell,
   * if it has one.
   * @param {Scene} scene
   */
  #letters({ n, regions, queens, crosses = [], covered = [], named = [] }) {
    if (!regions || !this.#labelled) {
      return [];
    }
    const size = Math.max(this.smallestText, 0.22);
    const inCorner = size <= LARGEST_CORNER_LETTER;
    const inset = inCorner ? 0.04 + 0.55 * size : 0.5;
    const taken = [...queens, ...covered, ...(inCorner ? [] : crosses)];
    return partsOf(regions).flatMap(({ letter, cells }) => {
      const home = without(cells, taken)[0] ?? (inCorner ? cells[0] : undefined);
      if (home) {
        return text(letter, [home[0] + inset, home[1] + inset], size, "letter");
      }
      // A region that marks fill has its tag at a corner, on the side of the board's middle.
      const beside = /** @type {Cell} */ (cells[0].map((at) => at + (at < n / 2 ? 0.7 : -0.7)));
      const [spot = beside] = without(cells, [...queens, ...covered]);
      return named.includes(letter) ? tag(letter, spot) : [];
    });
  }

  /** @param {Cell[]} cells */
  #place(cells) {
    const before = this.#standing;
    this.#standing = new Map();
    for (const cell of cells) {
      const key = String(cell);
      const drawn = this.#standing.get(key) ?? before.get(key);
      this.#standing.set(key, drawn ?? this.#addQueen(cell));
      before.delete(key);
    }
    before.forEach((gone) => gone.remove());
  }

  /** @param {Cell} cell */
  #addQueen(cell) {
    const drawn = this.#shape(cell);
    drawn.style.setProperty("--row", String(cell[0]));
    return this.#queens.appendChild(drawn);
  }
}

/**
 * A button that shows a small board over its name.
 * @param {Scene} scene
 * @param {string} name
 */
export function thumbnail(scene, name) {
  const host = html("span");
  new Board(host, { labelled: false }).draw(scene);
  return html("button", { class: "thumbnail", "aria-label": scene.label }, host, name);
}
