import assert from "node:assert/strict";
import { inBrowser } from "./harness.js";

const step = (tab) => tab.page.locator("#to-watch").getAttribute("href");

inBrowser("Keys and the address", {
  async "a slider and a field keep their arrows, and a remote's keys still step"(tab) {
    await tab.open("watch?n=10&speed=3");
    await tab.role("slider", "Speed").press("ArrowRight");
    assert.match(await step(tab), /step=0&speed=4/);
    await tab.type("PageDown");
    assert.match(await step(tab), /step=1&speed=4/);
    await tab.field("Size").press("End");
    await tab.type("ArrowLeft");
    assert.equal(await tab.field("Size").evaluate((field) => field.selectionStart), 1);
    await tab.type("PageDown");
    assert.match(await step(tab), /step=2&speed=4/);
    await tab.role("combobox", "Algorithm").press("PageDown");
    assert.match(await step(tab), /n=10&step=3&speed=4/);
  },

  async "Ctrl+Z in a field undoes the typing, and no move"(tab) {
    await tab.open("play?n=8");
    await tab.cell(0, 0).click();
    await tab.type("Control+Shift+Z");
    await tab.field("Size").press("End");
    await tab.type("1 Control+z");
    assert.equal(await tab.field("Size").inputValue(), "8");
    assert.deepEqual(await tab.queens(), ["0:0"]);
    await tab.cell(3, 3).press("Control+z");
    assert.deepEqual(await tab.queens(), []);
  },

  async "a reload keeps a step that reached the address only after the reload began"(tab) {
    await tab.open("watch?n=4");
    await tab.press("Next solution");
    await tab.page.waitForURL(/step=47/);
    await tab.page.evaluate(() => history.replaceState(null, "", "#watch?n=4&step=0"));
    await tab.page.reload();
    await tab.sees("Solution 1.");
    assert.match(tab.page.url(), /step=47/);
  },
});
