import assert from "node:assert/strict";
import { startServer } from "../spec/server.js";
import { inBrowser, PHONE } from "./harness.js";

/** Depth, cells tried, placed, taken back and solutions. */
const counters = (tab) => tab.page.locator(".counters dd").allTextContents();
const litLine = (tab) => tab.page.locator(".code [aria-current] b").textContent();
const choose = (tab, name) => tab.role("combobox", "Algorithm").selectOption({ label: name });
const nodes = (tab, kind = "") => tab.page.locator(`#watch-tree [role=button]${kind}`);
const litPath = async (tab) =>
  (await nodes(tab, ".on-path").allTextContents()).filter(Boolean).sort();
const totals = (tab) => tab.page.locator("#watch-totals td").allTextContents();

/** Runs in the page: which of the parts reach out of the window. */
const offScreen = (parts) =>
  parts.filter((part) => {
    const { top, right, bottom } = document.getElementById(`watch-${part}`).getBoundingClientRect();
    return top < 0 || right > innerWidth || bottom > innerHeight;
  });

inBrowser("Watch", {
  async "steps through the algorithm's lines, both ways"(tab) {
    await tab.open("watch?n=4");
    await tab.sees('"steps"');
    for (const line of ["check", "choose", "recurse", "check"]) {
      await tab.press("Step forward");
      assert.equal(await litLine(tab), line);
    }
    await tab.sees("Attacked along the column. The queen at row 0, column 0 rules out row 1");
    await tab.press("Step forward");
    const checks = await tab.role("list", "The three checks").locator("li").allTextContents();
    assert.deepEqual(checks, ["column: clear", "top-left: attacked", "top-right: unchecked"]);
    assert.equal(await tab.page.locator(".attack").getAttribute("d"), "M1.5 1.5L0.5 0.5");

    await tab.press("Next solution");
    assert.deepEqual(await tab.queens(), ["0:1", "1:3", "2:0", "3:2"]);
    assert.deepEqual(await counters(tab), ["4", "26", "8", "4", "1"]);
    await tab.press("Step forward");
    assert.equal(await litLine(tab), "revert");
    await tab.page.keyboard.press("ArrowLeft");
    await tab.role("button", "Solution 1").waitFor();
    assert.equal((await tab.queens()).length, 4);
    await tab.press("Start again");
    assert.deepEqual(await counters(tab), ["0", "0", "0", "0", "0"]);
    assert.deepEqual(await tab.queens(), []);
  },

  async "plays at the chosen speed, pauses, and stops at the end"(tab) {
    await tab.page.clock.install({ time: 0 });
    await tab.page.clock.pauseAt(60_000);
    await tab.open("watch?n=4&speed=1");
    await tab.sees('"steps"');
    await tab.press("Play");
    await tab.page.clock.runFor(1500);
    await tab.press("Pause");
    await tab.page.clock.runFor(5000);
    assert.equal(await litLine(tab), "choose");
    await tab.role("slider", "Speed").fill("7");
    await tab.press("Play");
    await tab.page.clock.runFor(500);
    await tab.sees("The search is over, with 2 solutions.");
    await tab.role("button", "Play").waitFor();
  },

  async "a link restores the step"(tab) {
    await tab.open("watch?n=4");
    await tab.press("Next solution");
    await tab.isAt("watch?n=4&step=47&speed=3");
    await tab.page.reload();
    await tab.sees("Solution 1.");
    assert.deepEqual(await tab.queens(), ["0:1", "1:3", "2:0", "3:2"]);
  },

  async "follows a trace of several pages to its end"(tab) {
    await tab.open("watch?n=9&step=400000");
    await tab.sees("The search is over, with 352 solutions.");
    assert.deepEqual(await counters(tab), ["0", "72,378", "8,393", "8,393", "352"]);
  },

  async "going back to a solution keeps the later ones"(tab) {
    await tab.open("watch?n=5&step=9999");
    await tab.sees(/This search ends at step \d+, so step 9,999 cannot be shown/);
    await tab.press("Solution 2");
    assert.equal((await counters(tab)).at(-1), "2");
    await tab.press("Solution 10");
    await tab.sees("Solution 10.");
  },

  async "Start again forgets the tree, the solutions and the page last asked for"(tab) {
    await tab.open("watch?n=9&step=30000");
    await tab.sees("offset=20000");
    await tab.role("button", "Solution 1").waitFor();
    await tab.press("Start again");
    await tab.sees(/trace\?n=9'$/);
    assert.equal(await tab.page.locator("#watch-results button").count(), 0);
    assert.equal(await nodes(tab).count(), 1);
  },

  async "Export during playback gives a board and a link of one step"(tab) {
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.open("watch?n=10&step=100&speed=5");
    await tab.sees('"steps"');
    await tab.press("Play", "Export");
    const { queens } = JSON.parse(await tab.download("JSON"));
    await tab.role("group", "Link").getByRole("button").click();
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, tab.page.url());
    const exported = queens.map((cell) => cell.join(":")).sort();
    assert.deepEqual(await tab.queens(), exported);
    await tab.page.reload();
    await tab.marks("queen").first().waitFor();
    assert.deepEqual(await tab.queens(), exported);
  },

  async "forward checking crosses out cells, and opens them again"(tab) {
    await tab.open("watch?n=4");
    await choose(tab, "Forward checking");
    await tab.sees('"eliminate"');
    const frames = [];
    for (let i = 0; i < 7; i++) {
      await tab.press("Step forward");
      frames.push(`${await litLine(tab)} ${await tab.marks("cross").count()}`);
    }
    assert.equal(
      frames.join(),
      "choose 0,eliminate 6,recurse 6,choose 4,eliminate 7,dead end 7,revert 6",
    );
    await tab.press("Step back");
    await tab.sees("Row 2 has no cell left.");
    await tab.isAt("watch?n=4&algorithm=forward_checking&step=6&speed=3");
  },

  async "the table agrees with the search that it sums up"(tab) {
    await tab.open("watch?n=8&algorithm=fewest_cells&step=99999");
    await tab.sees("The search is over, with 92 solutions.", "13,664");
    assert.equal((await counters(tab))[2], "1,360");
    assert.deepEqual((await totals(tab)).slice(0, 6), [
      "2,056",
      "13,664",
      "1,724",
      "0",
      "1,360",
      "0",
    ]);
    await tab.role("checkbox", "First solution only").check();
    await tab.enter("Size", 20);
    await tab.sees("199,635");
    await tab.press("Next solution");
    await tab.sees("Solution 1.");
    assert.equal((await counters(tab))[2], "145");
    const picture = await tab.role("link", "Whole tree").evaluate(({ href }) => href);
    assert.match(await (await fetch(picture)).text(), /145 queens placed/);
    await tab.role("checkbox", "First solution only").uncheck();
    await tab.sees("This search goes up to size 12.");
    await tab.isAt("watch?n=12&algorithm=fewest_cells&step=0&speed=3");
  },

  async "the table keeps its caption until the next size's totals arrive"(tab) {
    await tab.open("watch?n=8");
    await tab.sees("13,664");
    await tab.page.route(/limit=1/, () => {});
    await tab.press("Larger board");
    assert.equal(await tab.page.locator("#watch-goal").textContent(), "The whole search at size 8");
  },

  async "min-conflicts shows each cell's conflicts, and a link keeps its start"(tab) {
    const answer = await fetch(`${tab.server.url}/trace?n=16&algorithm=min_conflicts&seed=4`);
    const { steps } = await answer.json();
    await tab.open("watch?n=16&algorithm=min_conflicts&seed=3");
    await tab.press("Try another start", "Step forward", "Step forward", "Step forward");
    await tab.sees("Count.", "too large");
    assert.deepEqual((await tab.marks("figure").allTextContents()).map(Number), steps[1].conflicts);
    await tab.isAt("watch?n=16&algorithm=min_conflicts&seed=4&step=3&speed=3");
    await tab.press("Next solution");
    await tab.sees("Solution 1.");
    assert.deepEqual(await counters(tab), [String(steps.length - 2), "0"]);
    await tab.open("watch?n=3&algorithm=min_conflicts");
    await tab.press("Next solution");
    await tab.sees("Give up.", "gives up");
  },

  async "the tree lights the path, and a node leads to its step by pointer or key"(tab) {
    await tab.open("watch?n=4&step=47");
    await tab.sees("Solution 1.");
    assert.equal(await nodes(tab).count(), 9);
    assert.equal(await nodes(tab, ".dead").count(), 2);
    assert.deepEqual(await litPath(tab), ["0", "1", "2", "3"]);
    await tab.press("Queen 2 on 1:2: a dead end");
    assert.deepEqual(await tab.queens(), ["0:0", "1:2"]);
    assert.deepEqual(await litPath(tab), ["0", "2"]);
    await tab.type("ArrowRight ArrowRight ArrowDown");
    assert.deepEqual(await tab.queens(), ["0:0", "1:2"]);
    await tab.type("Enter");
    assert.deepEqual(await tab.queens(), ["0:1", "1:3", "2:0"]);
    await tab.type("ArrowUp Space");
    assert.deepEqual(await tab.queens(), ["0:1", "1:3"]);
  },

  async "in another site's frame, it fits and plays"(tab, t) {
    const server = await startServer("--frame-origin", "*");
    t.after(server.stop);
    const link = `${server.url}/#watch?n=8&algorithm=fewest_cells&step=6`;
    // Any page of another origin will do as the host, though this one has no icon.
    tab.expectsFailedRequests = true;
    await tab.page.goto(`${tab.server.url}/healthz`);
    for (const width of [700, 960]) {
      await tab.page.setContent(`<iframe src="${link}" width="${width}" height="600"></iframe>`);
      const frame = await (await tab.page.$("iframe")).contentFrame();
      await frame.getByText("Recurse.").waitFor();
      assert.deepEqual(await frame.evaluate(offScreen, ["board", "counters", "code", "tree"]), []);
      await frame.getByRole("button", { name: "Next solution" }).click();
      await frame.getByText("Solution 1.").waitFor();
    }
  },

  async "a large tree is folded to fit, and opens where it is pressed"(tab) {
    await tab.open("watch?n=8&step=99999");
    await tab.sees("The search is over");
    assert.ok((await nodes(tab).count()) < 200);
    assert.ok(
      await tab.page
        .locator("#watch-tree")
        .evaluate((tree) => tree.scrollWidth <= tree.clientWidth),
    );
    await tab.press("Queen 1 on 0:0: 226 queens and 4 solutions below");
    await tab.role("button", "Queen 1 on 0:0").waitFor();
    assert.deepEqual(await tab.queens(), ["0:0"]);
  },
});

const ON_A_PHONE = {
  async "a phone shows the board, the counters and the tree while it plays"(tab) {
    await tab.open("watch?n=8&step=8431&speed=6");
    await tab.role("button", "Solution 1").waitFor();
    await tab.press("Play");
    assert.deepEqual(await tab.page.evaluate(offScreen, ["board", "counters", "play", "tree"]), []);
  },

  async "the numbers on a small board's edge stay apart"(tab) {
    await tab.open("watch?n=32&algorithm=min_conflicts");
    assert.equal(await tab.marks("axis.top").textContent(), "051015202530");
  },
};

inBrowser("Watch on a phone", ON_A_PHONE, { device: PHONE });
