import assert from "node:assert/strict";
import { inBrowser, PHONE } from "./harness.js";

const plotOf = (tab) => tab.page.locator(".plot canvas");
const plotPixels = (tab) => plotOf(tab).evaluate((canvas) => canvas.toDataURL());

/** Runs in the page: how many separate marks a canvas has. */
function countMarks(canvas) {
  const { width, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const inked = new Set();
  for (let at = 0; at < width * width; at++) {
    // Without the first column, no row runs on into the next.
    if (data[4 * at] < 128 && at % width > 0) {
      inked.add(at);
    }
  }
  let marks = 0;
  for (const start of inked) {
    marks++;
    const mark = [start];
    for (const at of mark) {
      mark.push(...[at - 1, at + 1, at - width, at + width].filter((next) => inked.delete(next)));
    }
  }
  return marks;
}

inBrowser("Browse", {
  async "opens on the 92 boards of n=8, and pages through them"(tab) {
    await tab.page.goto(tab.server.url);
    await tab.sees("92 solutions");
    await tab.sees("Board 1.");
    assert.deepEqual(await tab.queens(), ["0:0", "1:4", "2:7", "3:5", "4:2", "5:6", "6:1", "7:3"]);
    await tab.press("Next page");
    await tab.press("Board 13");
    await tab.sees("Board 13.");
    const url = `${tab.server.url}/solve?n=8&limit=1&offset=12&notation=columns`;
    const preview = await tab.page.locator(".call", { hasText: url }).locator("samp").textContent();
    const answer = await (await fetch(url)).text();
    assert.ok(answer.startsWith(preview.slice(0, -1)), preview);
    await tab
      .role("img", `Queens in columns ${JSON.parse(answer).solutions[0].join(", ")}`)
      .waitFor();
    await tab.press("Previous page");
    await tab.sees("Board 1.");

    await tab.enter("Board", 1000);
    await tab.sees("Size 8 has 92 boards, so board 1,000 cannot be shown.");
    await tab.role("img", "Queens in columns 7, 3, 0, 2, 5, 1, 6, 4").waitFor();
    assert.ok(await tab.role("button", "Next page").isDisabled());
  },

  async "a link restores the size, the board and the filter"(tab) {
    await tab.open("browse");
    await tab.press("Larger board");
    await tab.role("checkbox", "Unique only").check();
    await tab.enter("Board", 46);
    await tab.sees("Unique board 46.");
    const queens = await tab.queens();
    await tab.isAt("browse?n=9&board=46&unique=true");
    await tab.page.reload();
    await tab.sees("Unique board 46.");
    assert.deepEqual(await tab.queens(), queens);
  },

  async "a link that is out of range, or nonsense, still shows something"(tab) {
    await tab.open("browse?n=6&board=500");
    await tab.sees("Board 4.");
    await tab.open("browse?n=3");
    await tab.sees("0 solutions");
    await tab.sees("Try a size of 4 or more.");
    await tab.open("constructor?n=eight&board=-1");
    await tab.sees("92 solutions");
  },

  async "says the service's limits on a board too large to count"(tab) {
    await tab.open("browse?n=20&unique=true&board=99999");
    await tab.sees("Too many to count here");
    await tab.sees("Board 10,000.", "only the first 10,000 boards can be reached");
    await tab.sees("“Unique only” works up to size 17");
    assert.equal((await tab.queens()).length, 20);
    assert.ok(await tab.role("checkbox", "Unique only (up to size 17)").isDisabled());
  },

  async "plots one solution of 10,000 queens, and then another"(tab) {
    const plot = tab.role("img", "A solution for 10,000 queens");
    const pixels = () => plot.evaluate((canvas) => canvas.toDataURL());
    await tab.open("browse");
    await tab.press("10,000");
    const first = await pixels();
    await tab.press("Find another");
    await tab.sees("/find?n=10000&seed=2", "One solution.");
    assert.ok((await pixels()) !== first);
  },

  async "Back returns to the size and the page before"(tab) {
    await tab.open("browse");
    await tab.press("Next page", "4");
    await tab.sees("2 solutions");
    await tab.page.goBack();
    await tab.sees("92 solutions", "Board 11.");
    await tab.page.goBack();
    await tab.sees("Board 1.");
  },

  async "reads a number however its thousands are set apart"(tab) {
    await tab.open("browse?n=12");
    for (const [typed, board] of [
      ["14.000", "14,000"],
      ["13 000", "13,000"],
      ["12,000", "12,000"],
      ["1e4", "10,000"],
    ]) {
      await tab.enter("Board", typed);
      await tab.sees(`Board ${board}.`);
    }
    await tab.enter("Board", "1.5");
    await tab.sees("must be a whole number, so “1.5” is ignored", "Board 10,000.");
  },

  async "a million queens have a scale, zoom down to squares, and can be kept"(tab) {
    await tab.open("browse");
    await tab.enter("Size", "1.000.000");
    await tab.sees("1,000,000 queens in 1,000,000 rows", "999,999");
    assert.ok(await tab.field("Size").evaluate((field) => field.scrollWidth <= field.clientWidth));
    await tab.role("img", "A solution for 1,000,000 queens").click({ position: { x: 9, y: 9 } });
    await tab.press("Zoom in", "Zoom in", "Zoom in", "Zoom in");
    await tab.sees(/^[1-9] queens? in 10 rows$/);
    await tab.press("Export");
    const body = await tab.download("Columns");
    const answer = await (
      await fetch(`${tab.server.url}/validate`, { method: "POST", body })
    ).json();
    assert.deepEqual([answer.n, answer.solved], [1_000_000, true]);
  },

  async "a zoomed plot is what the link opens and the picture shows"(tab) {
    await tab.open("browse?n=1000000");
    await plotOf(tab).click({ position: { x: 99, y: 300 } });
    await tab.press("Zoom in", "Zoom in", "Export");
    const zoomed = await plotPixels(tab);
    assert.ok(zoomed.endsWith((await tab.download("Picture")).toString("base64")));
    assert.match(tab.page.url(), /&top=\d+&left=\d+&side=1000$/);
    await tab.page.goto("about:blank");
    await tab.page.goBack();
    await tab.sees("in 1,000 rows");
    assert.ok((await plotPixels(tab)) === zoomed);
    await tab.press("Find another");
    await tab.sees("in 1,000,000 rows");
    await tab.isAt("browse?n=1000000&seed=2");
  },

  async "a plot follows the theme"(tab) {
    await tab.open("browse?n=200&formula");
    await tab.sees("One solution.");
    for (const [colorScheme, red] of Object.entries({ dark: 0x47, light: 0xf2 })) {
      await tab.page.emulateMedia({ colorScheme });
      await tab.page.waitForFunction((expected) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(document.querySelector(".plot canvas"), -1199, 0);
        return pen.getImageData(0, 0, 1, 1).data[0] === expected;
      }, red);
    }
  },

  async "queens that stand close together stay apart in a plot"(tab) {
    await tab.open("browse?n=150&formula");
    assert.equal(await plotOf(tab).evaluate(countMarks), 150);
    await tab.open("browse?n=1000&formula&side=100");
    await tab.sees("50 queens in 100 rows");
    assert.equal(await plotOf(tab).evaluate(countMarks), 50);
  },

  async "a board typed before its size is shown, and no note outlives its size"(tab) {
    await tab.open("browse");
    await tab.field("Board").fill("700");
    await tab.enter("Size", 10);
    await tab.sees("Board 700.");
    await tab.press("8");
    await tab.sees("92 solutions", "Board 1.");
    await tab.enter("Board", 700);
    await tab.sees("Size 8 has 92 boards");
    await tab.field("Size").press("ArrowUp");
    await tab.sees("Size 9 has 352 boards");
    await tab.type("ArrowUp");
    await tab.sees("Board 700.");
    assert.ok(await tab.page.locator("#note").isHidden());
  },

  async "the arrows step from the size that was typed"(tab) {
    await tab.open("browse");
    await tab.field("Size").fill("12");
    await tab.type("ArrowUp");
    await tab.isAt("browse?n=13&board=1");
    await tab.field("Size").fill("6");
    await tab.press("Smaller board");
    await tab.isAt("browse?n=5&board=1");
  },

  async "Next says why it goes no further on a large board"(tab) {
    await tab.open("browse?n=18&board=9995");
    await tab.sees("Board 9,995.");
    await tab.press("Next page");
    await tab.sees("Above size 17, only the first 10,000 boards can be reached");
  },

  async "every view exports the board that it shows"(tab) {
    for (const [link, shown, expected] of [
      ["watch?n=4&step=47", "Solution 1.", { n: 4, columns: [1, 3, 0, 2] }],
      ["play?n=4&queens=0:1&blocked=3:3", "1 way", { n: 4, queens: [[0, 1]], blocked: [[3, 3]] }],
      ["puzzle?n=5&queens=0:0&blocked=1:3", "5×5", { n: 5, queens: [[0, 0]], blocked: [[1, 3]] }],
      ["check?text=3+1+4+2", "Your board.", { n: 4, columns: [2, 0, 3, 1] }],
    ]) {
      await tab.open(link);
      await tab.sees(shown);
      await tab.press("Export");
      assert.deepEqual(JSON.parse(await tab.download("JSON")), expected);
    }
  },

  async "copies and downloads the board on screen"(tab) {
    const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());
    const copy = async (format) => {
      await tab.role("group", format).getByText("Copy").click();
      await tab.role("group", format).getByText("Copied").waitFor({ state: "attached" });
    };
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.page.clock.install();
    await tab.open("browse?n=4&board=2");
    await tab.sees("Board 2.");
    await tab.page.clock.pauseAt(Date.now() + 3_600_000);
    await tab.press("Export");
    assert.deepEqual(JSON.parse(await tab.download("JSON")), { n: 4, columns: [2, 0, 3, 1] });
    assert.equal((await tab.download("Picture")).toString("latin1", 1, 4), "PNG");
    await copy("Picture");
    await copy("Columns");
    assert.equal(await clipboard(), "2 0 3 1\n");
    // As on a site with no HTTPS.
    await tab.page.evaluate(() => (navigator.clipboard.writeText = undefined));
    await copy("Link");
    assert.equal(await clipboard(), `${tab.server.url}/#browse?n=4&board=2`);
  },
});

const ON_A_PHONE = {
  async "long numbers fit their fields and thumbnails"(tab) {
    await tab.open("browse?n=16&board=14000000");
    await tab.sees("Board 14,000,000.");
    const clipped = await tab.page
      .locator("#browse :is(.thumbnail, input)")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    assert.equal(clipped, 0);
  },
};

inBrowser("Browse on a phone", ON_A_PHONE, { device: PHONE });
