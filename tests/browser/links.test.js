import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inBrowser } from "./harness.js";

/** Links that the page of release a74c1a8 wrote, with what it showed. Never regenerate them. */
const RELEASED = JSON.parse(readFileSync(new URL("links-a74c1a8.json", import.meta.url)));

/** A link's values, with cells in a fixed order. */
function valuesOf(fragment) {
  const values = [...new URLSearchParams(fragment.split("?")[1])].map(([name, value]) => [
    name,
    name === "text" ? value : value.split(",").sort(),
  ]);
  return Object.fromEntries(values);
}

inBrowser("Links", {
  async "those of release a74c1a8 open whole"(tab) {
    for (const { link, shows, queens } of RELEASED) {
      await tab.open(link);
      await tab.sees(...shows);
      assert.equal((await tab.queens()).join(" "), queens, link);
      // The view's tab holds the state as the page now understands it.
      const written = await tab.page.locator("nav [aria-current=true]").getAttribute("href");
      assert.deepEqual(valuesOf(written), valuesOf(link));
      assert.ok(await tab.page.locator("#note").isHidden(), link);
    }
  },

  async "those written by hand mean what they say"(tab) {
    for (const [link, meaning] of [
      ["browse?n=12&board=14,000&unique=false", "browse?n=12&board=14000"],
      ["browse?n=5&unique", "browse?n=5&board=1&unique=true"],
      ["browse?n=1.000&formula=0", "browse?n=1000&seed=1"],
      ["play?queens=c5,+0:0&heat=off", "play?n=8&queens=3:2,0:0"],
    ]) {
      await tab.open(link);
      await tab.isAt(meaning);
    }
  },

  async "what cannot be taken as it stands is reported"(tab) {
    for (const [link, note] of [
      ["watch?n=13", "Size goes from 1 to 12 here, so “13” became 12."],
      ["play?n=33", "Size goes from 1 to 32 here"],
      ["browse?unique=maybe", "unique must be true or false, so “maybe” is ignored."],
      ["puzzle?n=6&difficulty=evil", "must be one of easy, medium, hard"],
      ["puzzle?n=6&day=2026-02-30", "“2026-02-30” is ignored"],
      ["puzzle?regions=AABB/AABB/CCDD/CC", "The link's regions are not n rows"],
      ["puzzle?regions=AABB/AABB/CCDD/CCDD", "This puzzle has several solutions."],
      ["check?kept=1", "only the browser that it was pasted in has it"],
    ]) {
      await tab.open(link);
      await tab.sees(note);
    }
  },
});
