// The page's state, kept in the URL's fragment as #view?name=value. No server ever sees it.

import { tabStore } from "./storage.js";

/** @typedef {Record<string, string | number | boolean | undefined>} Parameters */

/** Browsers refuse a page that rewrites its address many times a second. */
const MILLISECONDS_BETWEEN_WRITES = 350;

/** The fragment as it was last read or written. */
let known = location.hash;
/** The fragment that waits for its turn to be written. @type {string | null} */
let pending = null;
let writeTimer = 0;

/**
 * A path with its query. Empty and false values are left out, and `:`, `,` and `/` stay readable.
 * @param {string} path
 * @param {Parameters} parameters
 */
export function withQuery(path, parameters) {
  const pairs = Object.entries(parameters)
    .filter(([, value]) => value !== undefined && value !== false && value !== "")
    .map(([name, value]) => [name, String(value)]);
  const query = String(new URLSearchParams(pairs)).replace(/%3A|%2C|%2F/g, decodeURIComponent);
  return query ? `${path}?${query}` : path;
}

/** @type {(method: "pushState" | "replaceState", fragment: string) => void} */
function write(method, fragment) {
  try {
    history[method]({}, "", fragment);
  } catch {
    // A key that is held down can pass the browser's limit. The next change is written again.
  }
  known = location.hash;
}

function writePending() {
  // A link changes the address a moment before the page is told, and must not be undone.
  if (pending !== null && location.hash === known) {
    write("replaceState", pending);
  }
  pending = null;
}

function writeAndWait() {
  writeTimer = pending === null ? 0 : setTimeout(writeAndWait, MILLISECONDS_BETWEEN_WRITES);
  writePending();
}

export function readAddress() {
  pending = null;
  known = location.hash;
  tabStore.set("address", known);
  const [view, ...query] = known.slice(1).split("?");
  return { view, query: query.join("?") };
}

/** Whether Back, Forward or a reload led here: the entry of a fresh link has no state. */
export const isRevisit = () => history.state !== null;

/** The page's whole URL, with every change so far. */
export function currentUrl() {
  writePending();
  return location.href;
}

/** The fragment with which the user left `view` in this tab. @param {string} view */
export function lastAddress(view) {
  return String(tabStore.get(`address of ${view}`) ?? `#${view}`);
}

/**
 * Records a view's state in the address, and in the view's own link for when the user returns.
 * @param {string} view
 * @param {Parameters} parameters
 * @param {{newEntry?: boolean}} options With `newEntry`, Back returns to the state before.
 */
export function writeAddress(view, parameters, { newEntry = false } = {}) {
  const fragment = withQuery(`#${view}`, parameters);
  tabStore.set("address", fragment);
  tabStore.set(`address of ${view}`, fragment);
  document.getElementById(`to-${view}`)?.setAttribute("href", fragment);
  if (newEntry && fragment !== (pending ?? known)) {
    writePending();
    write("pushState", fragment);
    return;
  }
  pending = fragment;
  if (!writeTimer) {
    writeAndWait();
  }
}

/** Goes where a link to `fragment` would. @param {string} fragment */
export function follow(fragment) {
  writePending();
  location.hash = fragment;
}

// A reload starts from the address as last written, which may be behind the tab's own copy.
// Frames share that copy with each other, and so cannot use it.
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (navigation?.type === "reload" && window === window.top) {
  write("replaceState", tabStore.get("address") ?? known);
}

// The entry that a link leaves behind must be up to date, for Back.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) {
    writePending();
  }
});
