// A board too large to draw cell by cell: a scatter plot with a scale, which zooms down to squares.

import { enable, html, icon, onPress } from "./dom.js";
import { paint } from "./paint.js";
import { counted, number } from "./words.js";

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

/** @type {(first: number, side: number) => HTMLElement[]} */
const ticks = (first, side) =>
  [0, Math.floor(side / 2), side - 1].map((at) => html("span", {}, number(first + at)));

/** @param {Scene} scene */
export function plot(scene) {
  const { n, queens, label } = scene;
  const part = (scene.part ??= { top: 0, left: 0, side: n });
  const canvas = html("canvas", { role: "img", tabindex: 0, "aria-label": label });
  const columns = html("div", { class: "axis top", "aria-hidden": "true" });
  const rows = html("div", { class: "axis left", "aria-hidden": "true" });
  const status = html("p", { role: "status" });
  const zoomIn = html("button", { "aria-label": "Zoom in" }, icon("plus"));
  const zoomOut = html("button", { "aria-label": "Zoom out" }, icon("minus"));

  /** The cell at these shares of the way down and across the part. @returns {Cell} */
  const point = (down = 0.5, across = 0.5) => [
    part.top + down * part.side,
    part.left + across * part.side,
  ];

  function show(centre = point(), wantedSide = part.side) {
    // Rounding on the way in must not stop the way out just short of the whole board.
    const side = wantedSide > n / 2 ? n : Math.max(wantedSide, SMALLEST_SIDE);
    const [top, left] = centre.map((at) =>
      Math.min(Math.max(Math.round(at - side / 2), 0), n - side),
    );
    Object.assign(part, { top, left, side });
    scene.onZoom?.();
    const inPart = paint(canvas, scene, themeColours());
    columns.replaceChildren(...ticks(left, side));
    rows.replaceChildren(...ticks(top, side));
    status.textContent = `${counted(inPart, "queen")} in ${counted(side, "row")}`;
    enable(zoomIn, side > SMALLEST_SIDE);
    enable(zoomOut, side < n);
  }

  /** Most small parts are empty, so the zoom centres on the nearest queen. @param {Cell} cell */
  const zoomTowards = (cell) => show(nearest(queens, cell), Math.round(part.side / ZOOM_FACTOR));

  onPress(zoomIn, () => zoomTowards(point()));
  onPress(zoomOut, () => show(point(), part.side * ZOOM_FACTOR));
  canvas.addEventListener("click", ({ offsetX, offsetY }) =>
    zoomTowards(point(offsetY / canvas.clientHeight, offsetX / canvas.clientWidth)),
  );
  canvas.addEventListener("keydown", (event) => {
    const pan = PANS[event.key];
    if (pan) {
      event.preventDefault();
      show(point(0.5 + pan[0] / 2, 0.5 + pan[1] / 2));
    }
  });
  // The page shows one plot at a time.
  darkTheme.onchange = () => show();
  show();
  const zoom = html("div", { class: "zoom" }, status, zoomOut, zoomIn);
  return html("div", { class: "plot" }, canvas, columns, rows, zoom);
}
