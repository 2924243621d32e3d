// The field for n, between a minus and a plus button.

import { enable, html, icon, onPress } from "./dom.js";
import { readNumber } from "./numbers.js";
import { number } from "./words.js";

/** @type {(label: string, name: string, action: () => void) => HTMLElement} */
const iconButton = (label, name, action) =>
  onPress(html("button", { "aria-label": label }, icon(name)), action);

/**
 * @param {HTMLElement} host
 * @param {{least?: number, most: number}} range
 * @param {(n: number) => void} onChange
 * @returns {(n: number, largest?: number) => void} Shows a size, and may set another limit.
 */
export function sizeStepper(host, { least = 1, most }, onChange) {
  let shown = least;
  const id = `${host.id}-field`;
  // A field of type "number" would read 1.000 as 1.
  const field = html("input", {
    id,
    role: "spinbutton",
    inputmode: "numeric",
    autocomplete: "off",
  });
  const smaller = iconButton("Smaller board", "minus", () => step(-1));
  const larger = iconButton("Larger board", "plus", () => step(1));

  /** @param {number} n */
  function show(n, largest = most) {
    most = largest;
    shown = n;
    field.value = number(n);
    field.ariaValueNow = String(n);
    enable(smaller, n > least);
    enable(larger, n < most);
  }

  /** Goes from what the field holds, entered or not. @param {number} by */
  function step(by) {
    const typed = readNumber(field.value, { name: "Size", least, most, fallback: shown });
    const n = Math.min(Math.max(typed + by, least), most);
    (n === shown ? show : onChange)(n);
  }

  field.addEventListener("change", () => step(0));
  field.addEventListener("keydown", (event) => {
    const by = { ArrowDown: -1, ArrowUp: 1 }[event.key];
    if (by) {
      event.preventDefault();
      step(by);
    }
  });
  host.classList.add("stepper");
  host.append(html("label", { for: id }, "Size"), smaller, field, larger);
  return show;
}
