// Shows the view that the address names.

import { lastAddress, readAddress } from "./address.js";
import * as browse from "./browse.js";
import * as check from "./check.js";
import { element, markCurrent } from "./dom.js";
import * as editor from "./editor.js";
import { Link } from "./link.js";
import { clearNotes } from "./notices.js";
import * as play from "./play.js";
import * as puzzle from "./puzzle.js";
import * as watch from "./watch.js";

/**
 * A view starts from a link, and when closed ends its requests and timers.
 * @type {Record<string, {open(link: Link): void, close(): void}>}
 */
const views = { browse, watch, play, puzzle, editor, check };
const tabs = element("tabs").children;

function route() {
  const { view, query } = readAddress();
  const current = Object.hasOwn(views, view) ? view : "browse";
  for (const [name, { close }] of Object.entries(views)) {
    close();
    element(name).hidden = name !== current;
    element(`to-${name}`).setAttribute("href", lastAddress(name));
  }
  // The editor has no tab of its own.
  markCurrent(tabs, element(current === "editor" ? "to-puzzle" : `to-${current}`));
  document.title = `${element(current).ariaLabel} · N-Queens`;
  clearNotes();
  views[current].open(new Link(query));
}

// A lesson in a course page or on a slide needs the room.
element("header").hidden = window !== window.top && location.hash.startsWith("#watch");
addEventListener("hashchange", route);
route();
