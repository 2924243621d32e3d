// The dialog that copies or downloads the board on screen.

import { currentUrl } from "./address.js";
import { copyPicture, copyText } from "./clipboard.js";
import { element, html, onPress } from "./dom.js";
import { paint } from "./paint.js";

/** A download has started long before this. */
const DOWNLOAD_MILLISECONDS = 60_000;

const dialog = /** @type {HTMLDialogElement} */ (element("export"));
/** @type {Scene} */
let exported = { n: 1, queens: [], label: "" };

/**
 * @param {Scene} scene
 * @returns {number[] | undefined} -1 for an empty row. Undefined if a row has two queens.
 */
function columnsOf({ n, queens }) {
  const columns = new Array(n).fill(-1);
  for (const [row, col] of queens) {
    if (columns[row] !== -1) {
      return undefined;
    }
    columns[row] = col;
  }
  return columns;
}

const asColumns = () => `${columnsOf(exported)?.join(" ")}\n`;

/** Spelled so that the service takes it back. */
function asJson() {
  const { n, queens, regions, blocked = [] } = exported;
  const columns = columnsOf(exported);
  const isPlain = columns && queens.length === n && !regions && blocked.length === 0;
  const puzzle = { n, regions, queens, blocked: blocked.length > 0 ? blocked : undefined };
  return `${JSON.stringify(isPlain ? { n, columns } : puzzle)}\n`;
}

/** @returns {Promise<Blob>} */
function asPicture() {
  const canvas = html("canvas");
  paint(canvas, exported);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}

/**
 * @param {string} extension
 * @param {BlobPart} content
 */
function download(extension, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: `queens-${exported.n}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** @param {[label: string, fragment: string]} link */
function linkRow([label, fragment]) {
  const url = new URL(fragment, location.href).href;
  const copy = html("button", {}, "Copy");
  onPress(copy, () => copyText(copy, url));
  return html("div", { class: "format", role: "group", "aria-label": label }, label, copy);
}

/**
 * Makes the view's Export button open the dialog, with the board and the links of that moment.
 * @param {string} view
 * @param {() => Scene | undefined} sceneOnScreen
 * @param {() => Record<string, string>} links Fragments, by their labels.
 */
export function offerExport(view, sceneOnScreen, links = () => ({ Link: currentUrl() })) {
  onPress(element(`${view}-export`), () => {
    exported = sceneOnScreen() ?? exported;
    element("export-columns").hidden = exported.queens.length === 0 || !columnsOf(exported);
    element("export-links").replaceChildren(...Object.entries(links()).map(linkRow));
    dialog.showModal();
  });
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const ACTIONS = {
  "copy-columns": (button) => copyText(button, asColumns()),
  "copy-json": (button) => copyText(button, asJson()),
  "copy-picture": (button) => copyPicture(button, asPicture()),
  "download-columns": () => download("txt", asColumns()),
  "download-json": () => download("json", asJson()),
  "download-picture": async () => download("png", await asPicture()),
  "export-close": () => dialog.close(),
};

for (const [id, action] of Object.entries(ACTIONS)) {
  onPress(element(id), () => action(element(id)));
}
addEventListener("hashchange", () => dialog.close());
