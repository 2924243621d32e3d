// Keys that work anywhere in a view, unless the control with the focus has a use for them.

import { element } from "./dom.js";

/** Whether the keyboard, and not a pointer, put the focus where it is. */
let focusedByKeyboard = false;

addEventListener("focusin", ({ target }) => {
  focusedByKeyboard = target instanceof Element && target.matches(":focus-visible");
});

/** As in "u", "control+z" or "shift+arrowup". @param {KeyboardEvent} event */
export function keyName({ key = "", altKey, ctrlKey, metaKey, shiftKey }) {
  const modifiers = [
    altKey && "alt",
    (ctrlKey || metaKey) && "control",
    shiftKey && (key.length > 1 || ctrlKey || metaKey) && "shift",
  ];
  return [...modifiers, key === " " ? "space" : key.toLowerCase()].filter(Boolean).join("+");
}

/**
 * @param {EventTarget | null} target
 * @param {string} name
 */
function needsKey(target, name) {
  if (!(target instanceof Element)) {
    return false;
  }
  if (target.closest("textarea, dialog")) {
    return true;
  }
  // A presenter's remote sends Page Up and Page Down, which must work wherever the focus was left.
  if (target.matches("input[inputmode], select")) {
    return !["pageup", "pagedown", "escape"].includes(name);
  }
  return name === "space"
    ? focusedByKeyboard && target.matches("button, summary, [type=checkbox], [type=radio]")
    : name.startsWith("arrow") && target.matches("[type=range], [type=radio]");
}

/**
 * @param {string} view
 * @param {Record<string, (() => void) | undefined>} actions By the key's name.
 */
export function addShortcuts(view, actions) {
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    const action = actions[name];
    if (action && !element(view).hidden && !needsKey(event.target, name)) {
      event.preventDefault();
      action();
    }
  });
}
