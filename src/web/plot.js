// A board too large to draw cell by cell: a scatter plot with a scale, which zooms down to squares.

import { enable, html, icon, onPress } from "./dom.js";
import { paint } from "./paint.js";
import { counted, number } from "./words.js";

/** @typedef {import("./cells.js").Cell} Cell */

const ZOOM_FACTOR = 10;
const SMALLEST_SIDE = 10;

/** @type {Record<string, Cell | undefined>} */
const PANS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const darkTheme = matchMedia("(prefers-color-scheme: dark)");

function themeColours() {
  const style = getComputedStyle(document.documentElement);
  const names = ["--light-square", "--dark-square", "--piece", "--accent"];
  const [light, dark, piece, dot] = names.map((name) => style.getPropertyValue(name));
  return { light, dark, piece, dot };
}

/** @type {(queens: Cell[], point: Cell) => Cell} */
function nearest(queens, [y, x]) {
  const distance = (/** @type {Cell} */ [row, col]) => (row - y) ** 2 + (col - x) ** 2;
  const closer = (/** @type {Cell} */ a, /** @type {Cell} */ b) =>
    distance(b) < distance(a) ? b : a;
  return queens.reduce(closer, queens[0] ?? [y, x]);
}

/**
 * @param {HTMLElement} axis
 * @param {number} first
 * @param {number} side
 */
function showScale(axis, first, side) {
  const ticks = [first, first + Math.floor(side / 2), first + side - 1];
  axis.replaceChildren(...ticks.map((tick) => html("span", {}, number(tick))));
}

class Plot {
  #scene;
  #part;
  #canvas = html("canvas", { role: "img", tabindex: 0 });
  #columns = html("div", { class: "axis top", "aria-hidden": "true" });
  #rows = html("div", { class: "axis left", "aria-hidden": "true" });
  #status = html("p", { role: "status" });
  #zoomIn = html("button", { "aria-label": "Zoom in" }, icon("plus"));
  #zoomOut = html("button", { "aria-label": "Zoom out" }, icon("minus"));
  element = html(
    "div",
    { class: "plot" },
    this.#canvas,
    this.#columns,
    this.#rows,
    html("div", { class: "zoom" }, this.#status, this.#zoomOut, this.#zoomIn),
  );

  /** @param {import("./board.js").Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#part = scene.part ?? { top: 0, left: 0, side: scene.n };
    this.#canvas.setAttribute("aria-label", scene.label);
    const repaint = () => this.#show(this.#point(0.5, 0.5), this.#part.side);
    // The page shows one plot at a time.
    darkTheme.onchange = repaint;
    repaint();
    onPress(this.#zoomIn, () => this.#zoomTowards(this.#point(0.5, 0.5)));
    onPress(this.#zoomOut, () => this.#show(this.#point(0.5, 0.5), this.#part.side * ZOOM_FACTOR));
    this.#canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const { clientWidth, clientHeight } = this.#canvas;
      this.#zoomTowards(this.#point(offsetY / clientHeight, offsetX / clientWidth));
    });
    this.#canvas.addEventListener("keydown", (event) => {
      const pan = PANS[event.key];
      if (pan) {
        event.preventDefault();
        this.#show(this.#point(0.5 + pan[0] / 2, 0.5 + pan[1] / 2), this.#part.side);
      }
    });
  }

  /**
   * The cell at these shares of the way down and across the part on screen.
   * @type {(down: number, across: number) => Cell}
   */
  #point(down, across) {
    const { top, left, side } = this.#part;
    return [top + down * side, left + across * side];
  }

  /** Most small parts are empty, so the zoom centres on the nearest queen. @param {Cell} point */
  #zoomTowards(point) {
    this.#show(nearest(this.#scene.queens, point), Math.round(this.#part.side / ZOOM_FACTOR));
  }

  /**
   * @param {Cell} centre
   * @param {number} wantedSide
   */
  #show(centre, wantedSide) {
    const { n } = this.#scene;
    // Rounding on the way in must not stop the way out just short of the whole board.
    const side = wantedSide > n / 2 ? n : Math.max(wantedSide, SMALLEST_SIDE);
    const [top, left] = centre.map((at) =>
      Math.min(Math.max(Math.round(at - side / 2), 0), n - side),
    );
    this.#scene.part = this.#part = { top, left, side };
    this.#scene.onZoom?.();
    const queens = counted(paint(this.#canvas, this.#scene, themeColours()), "queen");
    showScale(this.#columns, left, side);
    showScale(this.#rows, top, side);
    this.#status.textContent = `${queens} in ${counted(side, "row")}`;
    enable(this.#zoomIn, side > SMALLEST_SIDE);
    enable(this.#zoomOut, side < n);
  }
}

/** @param {import("./board.js").Scene} scene */
export function plot(scene) {
  return new Plot(scene).element;
}
