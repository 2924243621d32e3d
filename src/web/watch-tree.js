// The search tree, as far as the replay has been. The path to the current board is lit and always
// open. The branches beside it are opened while there is room, and the rest are folded.

import { element, svg } from "./dom.js";
import { counted } from "./words.js";

/** @typedef {import("./watch-replay.js").TreeNode} TreeNode */
/** @typedef {import("./watch-replay.js").Replay} Replay */

/** Lengths are in tenths of the type's size. */
const NODE_HEIGHT = 14;
/** Under the deepest node, for its mark. */
const FOOT = 16;

const host = element("watch-tree");
const [edges, litEdges] = ["", "on-path"].map((kind) => svg("path", { class: kind }));
const picture = host.appendChild(svg("svg", {}, edges, litEdges));
/** They are kept between frames, and so keep the focus. @type {Map<TreeNode, SVGElement>} */
let shapes = new Map();

/**
 * Most of the tree stays as it is, and the browser would lay it out again for any attribute set.
 * @param {Element} shape
 * @param {import("./dom.js").Attributes} attributes
 */
function update(shape, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (shape.getAttribute(name) !== String(value)) {
      shape.setAttribute(name, String(value));
    }
  }
}

/**
 * The nodes whose children are shown. The deepest branches, which are the latest, come first.
 * @param {TreeNode[]} path
 * @param {number} room In leaves.
 */
function openNodes(path, room) {
  const open = new Set(path);
  const waiting = path.flatMap(({ children }) => children.filter((child) => !open.has(child)));
  let leaves = waiting.length + (path.at(-1)?.below ? 0 : 1);
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.below > 0 && leaves + node.children.length - 1 <= room) {
      open.add(node);
      leaves += node.children.length - 1;
      waiting.push(...node.children);
    }
  }
  return { open, leaves };
}

/**
 * @param {TreeNode} node
 * @param {boolean} withRow
 * @param {number} width
 */
function shapeOf({ queens }, withRow, width) {
  const cell = queens.at(-1) ?? [];
  const box = {
    x: -width / 2,
    y: -NODE_HEIGHT / 2,
    width,
    height: NODE_HEIGHT,
    rx: NODE_HEIGHT / 2,
  };
  const label = svg("text", {}, cell.slice(withRow ? 0 : 1).join(":"));
  return svg("g", { role: "button" }, svg("path"), svg("rect", box), label);
}

/**
 * What hangs under a node: its outline, its class and its words.
 * @param {TreeNode} node
 * @param {boolean} isOpen
 */
function endingOf({ below, solutions, isDeadEnd }, isOpen) {
  if (below > 0 && !isOpen) {
    const words = `${counted(below, "queen")} and ${counted(solutions, "solution")} below`;
    return [
      `M0 5l5 ${9 + 1.5 * Math.log2(below)}h-10z`,
      solutions ? "folded found" : "folded",
      words,
    ];
  }
  if (isDeadEnd) {
    return ["M-2.5 10l5 5m0-5l-5 5", "dead", "a dead end"];
  }
  return below === 0 && solutions > 0 ? ["M-4 13l3 3l5-6", "found", "a solution"] : ["", "", ""];
}

/**
 * Leaves stand side by side, and a parent over the middle of its children.
 * @param {TreeNode} root
 * @param {Set<TreeNode>} open
 * @param {{left: number, pitch: number, level: number}} spacing
 */
function layOut(root, open, { left, pitch, level }) {
  /** @type {Map<TreeNode, [x: number, y: number]>} */
  const centres = new Map();
  let leaves = 0;
  /** @type {(node: TreeNode) => number} */
  const visit = (node) => {
    const xs = open.has(node) ? node.children.map(visit) : [];
    const x = xs.length > 0 ? (xs[0] + xs[xs.length - 1]) / 2 : left + (leaves++ + 0.5) * pitch;
    centres.set(node, [x, NODE_HEIGHT / 2 + 2 + node.queens.length * level]);
    return x;
  };
  visit(root);
  return centres;
}

/**
 * @param {SVGElement} shape
 * @param {TreeNode} node
 * @param {boolean} isOpen
 * @param {Replay} replay
 */
function describe(shape, node, isOpen, { frame, position }) {
  const [outline, kind, words] = endingOf(node, isOpen);
  const depth = node.queens.length;
  const name = depth ? `Queen ${depth} on ${node.queens[depth - 1].join(":")}` : "The empty board";
  const isOnPath = frame.node.path.includes(node);
  update(shape.children[0], { d: outline });
  update(shape, {
    class: `${kind} ${isOnPath ? "on-path" : node.position > position ? "ahead" : ""}`,
    "aria-label": words ? `${name}: ${words}` : name,
    "aria-current": String(node === frame.node),
    tabindex: node === frame.node ? 0 : -1,
  });
}

/** The nearest scroll that shows `at`. @type {(at: number, scroll: number, size: number) => number} */
const scrolledTo = (at, scroll, size) =>
  Math.min(Math.max(scroll, at - 0.75 * size), at - 0.25 * size);

/** @param {Replay} replay */
export function showTree(replay) {
  const { n, algorithm } = replay.search;
  const { path } = replay.frame.node;
  const { clientWidth, clientHeight, scrollLeft, scrollTop } = host;
  const scale = parseFloat(getComputedStyle(host).fontSize) / 10;
  const across = clientWidth / scale;
  const withRow = algorithm === "fewest_cells";
  const width = NODE_HEIGHT + (withRow ? 10 : 0) + (n > 10 ? (withRow ? 12 : 3) : 0);
  const { open, leaves } = openNodes(path, across / (width + 3));
  const pitch = Math.max(width + 1, Math.min((across - 8) / leaves, 3 * width));
  const level = Math.max(NODE_HEIGHT + 3, (clientHeight / scale - NODE_HEIGHT - FOOT) / n);
  const left = Math.max(0, (across - leaves * pitch) / 2);
  const centres = layOut(path[0], open, { left, pitch, level });

  const before = shapes;
  shapes = new Map();
  for (const [node, centre] of centres) {
    const shape = before.get(node) ?? picture.appendChild(shapeOf(node, withRow, width));
    update(shape, { transform: `translate(${centre})` });
    describe(shape, node, open.has(node), replay);
    shapes.set(node, shape);
    before.delete(node);
  }
  before.forEach((shape) => shape.remove());
  /** @type {(nodes: TreeNode[]) => string} */
  const linesTo = (nodes) =>
    nodes.map((node) => `M${centres.get(node.parent ?? node)}L${centres.get(node)}`).join("");
  update(edges, { d: linesTo([...centres.keys()]) });
  update(litEdges, { d: linesTo(path) });

  const size = [Math.max(across, leaves * pitch), NODE_HEIGHT + FOOT + n * level];
  const [wide, tall] = size.map((length) => Math.round(length * scale));
  update(picture, { viewBox: `0 0 ${size.join(" ")}`, width: wide, height: tall });
  if (wide > clientWidth || tall > clientHeight) {
    // Unlike scrollIntoView, this leaves the page, and any page that frames it, where it is.
    const [x, y] = centres.get(replay.frame.node) ?? [0, 0];
    host.scrollTo(
      scrolledTo(x * scale, scrollLeft, clientWidth),
      scrolledTo(y * scale, scrollTop, clientHeight),
    );
  }
}

/** @param {Event} event */
const nodeOf = (event) =>
  [...shapes].find(([, shape]) => event.composedPath().includes(shape))?.[0];

/**
 * The arrow keys move the focus over the nodes, and Enter or Space presses one.
 * @param {(position: number) => void} goTo
 * @param {() => void} pause Called first, so that the nodes stay where the user sees them.
 */
export function onNodePress(goTo, pause) {
  host.addEventListener("pointerdown", pause);
  host.addEventListener("focusin", pause);
  host.addEventListener("click", (event) => {
    const node = nodeOf(event);
    if (node) {
      goTo(node.position);
    }
  });
  host.addEventListener("keydown", (event) => {
    const node = nodeOf(event);
    if (!node || !/^(Arrow.*|Enter| )$/.test(event.key) || event.altKey) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (!event.key.startsWith("Arrow")) {
      return goTo(node.position);
    }
    const level = [...shapes.keys()].filter(({ queens }) => queens.length === node.queens.length);
    const next = {
      ArrowUp: node.parent,
      ArrowDown: node.children[0],
      ArrowLeft: level[level.indexOf(node) - 1],
      ArrowRight: level[level.indexOf(node) + 1],
    }[event.key];
    shapes.get(next ?? node)?.focus();
  });
}
