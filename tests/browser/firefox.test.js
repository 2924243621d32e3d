// A short pass over every view in Firefox. Playwright drives a stock Firefox by WebDriver BiDi.

import assert from "node:assert/strict";
import { firefox } from "playwright-core";
import { findOnPath, inBrowser } from "./harness.js";

const executablePath = process.env.FIREFOX || findOnPath("firefox-esr");

const TESTS = {
  async "Browse pages, goes back and plots"(tab) {
    await tab.open("browse");
    await tab.sees("92 solutions");
    await tab.press("Next page", "10,000");
    await tab.sees("10,000 queens in 10,000 rows");
    await tab.press("Zoom in");
    await tab.sees("in 1,000 rows");
    await tab.page.evaluate(() => history.back());
    await tab.sees("Board 11.");
  },

  async "Watch steps by key"(tab) {
    await tab.open("watch?n=4&step=46");
    await tab.sees("No row is left.");
    await tab.press("Step back");
    await tab.type("Space PageDown");
    await tab.sees("Solution 1.");
  },

  async "Play finishes a board, and Undo outlasts a reload"(tab) {
    await tab.open("play?n=6");
    await tab.cell(0, 1).click();
    await tab.press("Finish");
    await tab.sees("Solved!");
    await tab.page.reload();
    await tab.press("Undo");
    assert.deepEqual(await tab.queens(), ["0:1"]);
  },

  async "Puzzle takes a drag and gives a hint, with letters that can be read"(tab) {
    await tab.open("puzzle");
    await tab.sees("Today’s puzzle");
    await tab.drag([0, 0], [0, 7]);
    assert.equal((await tab.cellsWith("crossed out")).length, 8);
    await tab.press("Hint", "Take back", "Hint", "Show why", "Do it");
    const { height } = await tab.marks("letter").first().boundingBox();
    assert.ok(height > 12 && height < 30, `a letter is ${height} pixels high`);
  },

  async "the editor judges regions"(tab) {
    await tab.open("editor?regions=AADA/BBBB/CCCC/DDDD");
    await tab.sees("One solution");
  },

  async "Check opens a fault"(tab) {
    await tab.open("check");
    await tab.press("List", "Board 4");
    await tab.sees("Board 4, on line 4.");
    const linesAboveTint = ({ style }) =>
      parseFloat(style.backgroundPositionY) / parseFloat(style.lineHeight);
    assert.equal(await tab.page.locator("#check-text").evaluate(linesAboveTint), 3);
  },
};

if (executablePath) {
  const launch = () => firefox.launch({ channel: "moz-firefox", executablePath });
  inBrowser("Firefox", TESTS, { launch });
} else {
  console.log("SKIP: the pass in Firefox. Install firefox-esr, or set FIREFOX to its path.");
}
