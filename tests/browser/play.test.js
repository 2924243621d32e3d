import assert from "node:assert/strict";
import { inBrowser } from "./harness.js";

/** Clicks chess squares of the 8×8 board. */
async function click(tab, squares, button = "left") {
  for (const [file, rank] of squares.split(" ")) {
    await tab.cell(8 - rank, "abcdefgh".indexOf(file)).click({ button });
  }
}

const takeHint = (tab) => tab.press("Hint", "Show why", "Do it");

inBrowser("Play", {
  async "shows a conflict, a dead end and the way to finish"(tab) {
    await tab.open("play?n=4");
    await tab.sees("2 ways to finish");
    await tab.cell(0, 0).click();
    await tab.sees("can no longer be completed");
    assert.ok(await tab.role("button", "Finish").isDisabled());
    await tab.cell(2, 2).click();
    await tab.sees("0:0 and 2:2 share a diagonal");
    await tab.role("gridcell", "row 2, column 2: queen, attacked").waitFor();

    await tab.press("Undo");
    await tab.press("Undo");
    await tab.cell(0, 2).click();
    await tab.press("Finish");
    await tab.sees("Solved!");
    assert.deepEqual(await tab.queens(), ["0:2", "1:0", "2:3", "3:1"]);
    await tab.press("Undo");
    assert.deepEqual(await tab.queens(), ["0:2"]);
  },

  async "a link restores queens, blocks and the heat map"(tab) {
    await tab.open("play");
    await tab.cell(3, 2).click();
    await tab.sees("12 ways to finish");
    await tab.cell(0, 0).click({ button: "right" });
    await tab.role("radiogroup", "What a click does").getByText("Block").click();
    await tab.cell(6, 6).click();
    await tab.role("checkbox", "Heat map").check();
    await tab.isAt("play?n=8&queens=3:2&blocked=0:0,6:6&heat=true");
    await tab.page.reload();
    await tab.role("gridcell", "row 0, column 3: free, 5 solutions").waitFor();
    await tab.role("gridcell", "row 6, column 6: blocked").waitFor();
    assert.deepEqual(await tab.queens(), ["3:2"]);
  },

  async "works by keyboard, with the board as one stop"(tab) {
    await tab.open("play?n=4");
    await tab.role("link", "Check").focus();
    await tab.type("Tab ArrowUp x ArrowRight Enter ArrowDown End Space ArrowDown Enter Tab Tab u");
    await tab.page.waitForURL(/#play\?n=4&queens=0:1,1:3&blocked=0:0$/);
    assert.equal(await tab.page.locator(":focus").getAttribute("type"), "radio");
  },

  async "judges and finishes a board too large for hints"(tab) {
    await tab.open("play?n=24&queens=5:5,99:0,x&heat=true");
    await tab.sees("It can still be finished", "no cell of this board: “99:0, x”");
    await tab.sees("The heat map appears once 14 or fewer");
    await tab.press("Finish");
    await tab.sees("Solved!");
    assert.ok((await tab.queens()).includes("5:5"));

    const nineRows = Array.from({ length: 9 * 24 }, (_, i) => `${i % 9}:${Math.floor(i / 9)}`);
    await tab.open(`play?n=24&blocked=${nineRows}`);
    await tab.sees("Dead end");
  },

  async "Undo outlasts a change of view, a reload and a change of size"(tab) {
    await tab.open("play");
    await tab.cell(3, 2).click();
    await tab.press("Finish");
    await tab.sees("Solved!");
    await tab.visit("Watch");
    await tab.visit("Play");
    await tab.press("Smaller board");
    await tab.page.reload();
    await tab.press("Undo");
    await tab.sees("Solved!");
    await tab.press("Undo");
    assert.deepEqual(await tab.queens(), ["3:2"]);
  },

  async "a move that the address has not caught up with survives a reload"(tab) {
    await tab.page.addInitScript(() => (window.setTimeout = () => 1));
    await tab.open("play?n=6");
    await tab.cell(0, 1).click();
    assert.ok(tab.page.url().endsWith("#play?n=6"));
    await tab.page.reload();
    assert.deepEqual(await tab.queens(), ["0:1"]);
  },

  async "has chess coordinates, and a click lifts a block"(tab) {
    await tab.open("play?n=8&queens=c5&blocked=A1");
    assert.deepEqual(await tab.queens(), ["3:2"]);
    assert.equal(await tab.marks("axis.bottom").textContent(), "abcdefgh");
    assert.equal(await tab.marks("axis.right").textContent(), "87654321");
    await tab.cell(7, 0).click();
    await tab.isAt("play?n=8&queens=3:2");
  },

  async "Hint shows a mistake, and suggests a queen where nothing is forced"(tab) {
    await tab.open("play?n=6&queens=0:0");
    await tab.press("Hint");
    await tab.sees("Take back the queen at row 0, column 0.");
    await tab.press("Take back", "Larger board", "Larger board", "Hint", "Show why");
    await tab.sees("leads to a solution");
    const suggested = await tab.queens("hollow");
    await tab.press("Do it");
    assert.deepEqual(await tab.queens(), suggested);
    await tab.sees(/ways? to finish/);
  },

  async "Hint blames the move that left no solution, also in a link"(tab) {
    await tab.open("play");
    await click(tab, "h2 g6 a8");
    await tab.isAt("play?n=8&queens=6:7,2:6,0:0");
    await tab.press("Hint");
    await tab.sees("Take back the queen at row 0, column 0.");
    await tab.press("Take back");
    assert.deepEqual(await tab.queens(), ["2:6", "6:7"]);

    await tab.open("play?n=4&queens=1:0,0:1");
    await tab.press("Hint");
    await tab.sees("Take back the queen at row 0, column 1.");
  },

  async "of a block and a queen that rule each other out, Hint blames the later"(tab) {
    await tab.open("play?n=4&blocked=1:3");
    await tab.cell(0, 1).click();
    await tab.press("Hint");
    await tab.sees("Take back the queen at row 0, column 1.");
    await tab.open("play?n=4&queens=0:1");
    await tab.cell(1, 3).click({ button: "right" });
    await tab.cell(2, 0).click();
    await tab.press("Hint");
    await tab.sees("Take back the block at row 1, column 3.");
  },

  async "what hints deduced from a queen goes with her, and Undo brings it back"(tab) {
    await tab.open("play");
    await click(tab, "c5 e8");
    for (let i = 0; i < 3; i++) {
      await takeHint(tab);
    }
    const deduced = await tab.cellsWith("crossed out");
    assert.equal(deduced.length, 3);
    await tab.page.reload();
    await click(tab, "e8");
    await tab.sees("went with it", "12 ways to finish");
    assert.deepEqual(await tab.cellsWith("crossed out"), []);
    await click(tab, "a8");
    await tab.sees("1 way to finish");
    await tab.press("Undo", "Undo");
    assert.deepEqual(await tab.cellsWith("crossed out"), deduced);

    await click(tab, "a1 a1");
    assert.deepEqual(await tab.cellsWith("crossed out"), deduced, "a later queen is no premise");
  },

  async "what hints deduced from a block goes with it"(tab) {
    await tab.open("play?n=4&blocked=0:0,0:1,0:3");
    await takeHint(tab);
    assert.deepEqual(await tab.queens(), ["0:2"]);
    await tab.cell(0, 1).click();
    await tab.sees("2 ways to finish");
    assert.deepEqual(await tab.queens(), []);
  },

  async "Back and Forward are no moves, but Undo takes a fresh link back"(tab) {
    await tab.open("play");
    await click(tab, "c5 e8");
    await tab.press("Smaller board");
    await tab.cell(0, 0).click();
    await tab.isAt("play?n=7&queens=0:0");
    await tab.page.goBack();
    await tab.sees("2 queens placed");
    await tab.page.goForward();
    await tab.sees("1 queen placed");
    await tab.page.goBack();
    await tab.sees("2 queens placed");
    await tab.press("Undo");
    await tab.isAt("play?n=8&queens=3:2");

    await tab.open("play?n=8");
    await tab.sees("92 ways");
    await tab.press("Undo");
    assert.deepEqual(await tab.queens(), ["3:2"]);
  },

  async "Ctrl+Z in the Size field leaves the queens alone"(tab) {
    await tab.open("play");
    await click(tab, "c5");
    await tab.field("Size").click();
    await tab.type("End 1 Control+z");
    assert.equal(await tab.field("Size").inputValue(), "8");
    assert.deepEqual(await tab.queens(), ["3:2"]);
  },

  async "what is too hard for the server is declined in a player's words"(tab) {
    tab.expectsFailedRequests = true;
    const json = { code: "too_large", detail: "Ask for fewer steps with limit." };
    await tab.page.route(/explain|find/, (route) => route.fulfill({ status: 422, json }));
    await tab.open("play?n=32");
    await tab.sees("too hard for the server to say");
    await tab.press("Hint");
    await tab.sees("Make or undo a move");
    assert.ok(await tab.page.getByRole("alert").isHidden());
  },

  async "a large board with a blocked quarter gets its hint"(tab) {
    tab.expectsFailedRequests = true;
    const quarter = Array.from({ length: 256 }, (_, i) => `${i >> 4}:${i % 16}`);
    await tab.open(`play?n=32&blocked=${quarter}`);
    await tab.sees("Dead end");
    await tab.press("Hint");
    await tab.sees("No solution avoids those cells");
  },

  async "a large board with few open cells is counted, and has a heat map"(tab) {
    const { puzzle } = await (
      await fetch(`${tab.server.url}/puzzle?n=20&kind=chess&difficulty=hard&seed=1`)
    ).json();
    assert.ok(puzzle.queens.length < 6);
    const spell = (cells) => cells.map((cell) => cell.join(":"));
    await tab.open(`play?n=20&queens=${spell(puzzle.queens)}&blocked=${spell(puzzle.blocked)}`);
    await tab.sees("1 way to finish");
    await tab.role("checkbox", "Heat map").check();
    await tab.sees(/Each number|The deeper/);
  },
});
