import assert from "node:assert/strict";
import { inBrowser, PHONE } from "./harness.js";

const QUARTERS = "puzzle?regions=AABB/AABB/CCDD/CCDD";
const NOON = new Date("2026-03-14T12:00:00");

async function ask(tab, target) {
  return (await fetch(`${tab.server.url}/${target}`)).json();
}

/** Opens the 6×6 easy puzzle of NOON's day, or of a later one, with the page's clock stopped. */
async function openDaily(tab, day = 14) {
  await tab.page.clock.pauseAt(new Date(NOON).setDate(day) + 3_600_000);
  await tab.open("puzzle?n=6&difficulty=easy");
  await tab.sees("Today’s puzzle", "Tap for a cross");
  return ask(tab, `puzzle?n=6&difficulty=easy&seed=2026-03-${day}`);
}

const clipboard = (tab) => tab.page.evaluate(() => navigator.clipboard.readText());

async function placeQueens(tab, columns) {
  for (const [row, col] of columns.entries()) {
    await tab.cell(row, col).dblclick();
  }
}

inBrowser("Puzzle", {
  async "opens on today's puzzle, and its link holds the puzzle itself"(tab) {
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.page.clock.setFixedTime(NOON);
    await tab.open("puzzle");
    await tab.sees("Today’s puzzle", "8×8 medium", "with no two touching");
    assert.ok(await tab.page.getByText("row, column or diagonal").isHidden());
    const { puzzle } = await ask(tab, "puzzle?seed=2026-03-14");
    const link = `puzzle?regions=${puzzle.regions.join("/")}&day=2026-03-14`;
    await tab.press("Export");
    await tab.role("group", "Link").getByRole("button").click();
    await tab.sees("Copied");
    assert.equal(await clipboard(tab), `${tab.server.url}/#${link}`);
    await tab.press("Close");
    assert.equal((await tab.marks("letter").allTextContents()).join(""), "ABCDEFGH");
    assert.equal(await tab.page.locator("samp:visible").count(), 0);

    await tab.press("New");
    await tab.page.waitForURL(/#puzzle\?regions=[A-H/]+$/);
    await tab.role("combobox", "Kind").selectOption("Chess");
    await tab.page.waitForURL(/#puzzle\?n=8&(queens|blocked)=/);
    await tab.sees("off the solid blocks", "row, column or diagonal");

    await tab.page.clock.setFixedTime(new Date("2027-01-01T12:00:00"));
    await tab.open(link);
    await tab.sees("14 Mar 2026", "8×8 medium");
  },

  async "keeps moves and time over a reload, finishes clearly, and counts the days"(tab) {
    await tab.page.clock.install({ time: NOON });
    const { solution } = await openDaily(tab);
    await placeQueens(tab, solution.slice(0, 5));
    await tab.page.clock.runFor(5_000);
    await tab.visit("Check");
    await tab.page.clock.fastForward(100_000);
    await tab.visit("Puzzle");
    await tab.page.clock.fastForward(60_000);
    await tab.page.reload();
    await tab.sees("5 of 6 queens", "1:05");
    await tab.press("Undo");
    await tab.cell(4, solution[4]).click();
    await tab.cell(5, solution[5]).dblclick();
    await tab.sees("Solved in 1:05!", "With no hints.");
    await tab.cell(5, solution[5]).click();
    await tab.type("u");
    await tab.page.clock.fastForward(9_000);
    assert.equal(await tab.role("timer", "Time").textContent(), "1:05");
    assert.equal((await tab.queens()).length, 6);

    await placeQueens(tab, (await openDaily(tab, 15)).solution);
    await tab.sees("That is 2 days in a row.");
  },

  async "Play again starts from nothing, away from Undo, and the first result stands"(tab) {
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await tab.page.clock.install({ time: NOON });
    const { puzzle, solution } = await openDaily(tab);
    await tab.press("Hint", "Show why");
    await tab.page.clock.fastForward(7_000);
    const undo = await tab.role("button", "Undo").boundingBox();
    await placeQueens(tab, solution);
    await tab.page.mouse.click(undo.x + undo.width / 2, undo.y + undo.height / 2);
    await tab.sees("Solved in 0:07!");
    await tab.press("Play again");
    await tab.page.reload();
    await tab.sees("Tap for a cross", "0:00", "first result stands: solved in 0:07, with 1 hint.");
    assert.ok(await tab.role("button", "Undo").isDisabled());
    await placeQueens(tab, solution);
    await tab.press("Copy result");
    await tab.sees("Copied");
    const link = `${tab.server.url}/#puzzle?regions=${puzzle.regions.join("/")}&day=2026-03-14`;
    assert.equal(await clipboard(tab), `Queens, 6×6 easy: solved in 0:07, with 1 hint.\n${link}`);
  },

  async "what hints deduced goes with its queen, and with a cross only if that matters"(tab) {
    await tab.open(QUARTERS);
    await tab.cell(0, 1).dblclick();
    await tab.press("Hint", "Show why", "Do it");
    await tab.sees("2 of 4 queens");
    await tab.cell(0, 1).click();
    assert.deepEqual(await tab.queens(), []);

    for (const [regions, left] of [
      ["AADA/BBBB/CCCC/DDDD", 1],
      ["AABB/AABB/CCDD/CCDD", 0],
    ]) {
      await tab.open(`puzzle?regions=${regions}`);
      await tab.sees(left ? /4×4 \w/ : "several solutions");
      await tab.drag([0, 2], [0, 3]);
      await tab.cell(0, 0).click();
      await tab.press("Hint", "Show why", "Do it");
      await tab.drag([0, 2], [0, 3]);
      assert.equal((await tab.queens()).length, left);
    }
  },

  async "on a large board the cursor stands out, and a hint's region keeps its letter"(tab) {
    const rows = [..."ABCDEFGHIJKLMNOPQRST"].map((letter) => letter.repeat(20));
    await tab.open(`puzzle?regions=AA${"B".repeat(18)}/${rows.slice(1).join("/")}`);
    await tab.type("ArrowDown ArrowRight x");
    const bars = await tab.page
      .locator(":focus")
      .evaluate((cell) => [
        getComputedStyle(cell, "::before").width,
        getComputedStyle(cell, "::after").height,
      ]);
    assert.ok(bars.every((length) => parseFloat(length) > 500));
    await tab.press("Hint", "Show why");
    await tab.sees("Region A has one open cell");
    assert.deepEqual(await tab.queens("hollow"), ["0:0"]);
    const letter = await tab.marks("letter").filter({ hasText: "A" }).boundingBox();
    assert.ok(letter.x > (await tab.cell(0, 1).boundingBox()).x);

    await tab.open(`puzzle?regions=A${"B".repeat(19)}/${rows.slice(1).join("/")}`);
    await tab.press("Hint", "Show why");
    assert.deepEqual(await tab.queens("hollow"), ["0:0"]);
    const tag = await tab.marks("tag").filter({ hasText: "A" }).boundingBox();
    assert.ok(tag.x > (await tab.centreOf(0, 0)).x);
  },

  async "Hint gives the reason why a link's puzzle is refused"(tab) {
    tab.expectsFailedRequests = true;
    await tab.open("puzzle?n=8&queens=0:0,1:1");
    await tab.press("Hint");
    await tab.page.locator("#puzzle-verdict", { hasText: /No hint.*attack/ }).waitFor();
  },

  async "a size too small for the difficulty becomes the smallest, with a note"(tab) {
    tab.expectsFailedRequests = true;
    await tab.open("puzzle?n=4&difficulty=hard");
    await tab.sees("5×5 hard", "The smallest hard puzzle of this kind has size 5.");
    assert.equal(await tab.field("Size").inputValue(), "5");
    assert.ok(await tab.page.getByRole("alert").isHidden());
  },

  async "two tabs on one puzzle do not undo each other's moves"(tab) {
    await tab.open(QUARTERS);
    const other = await tab.page.context().newPage();
    await other.goto(tab.page.url());
    await other.getByLabel("row 0, column 1:").dblclick();
    await tab.sees("1 of 4 queens");
    await tab.page.reload();
    assert.deepEqual(await tab.queens(), ["0:1"]);
  },

  async "shows each kind of clash at once, and lets long diagonals pass"(tab) {
    await tab.open("puzzle?regions=AAABB/AAABB/CCDDD/CCDDD/EEEEE");
    await tab.cell(0, 0).dblclick();
    for (const [row, col, verdict] of [
      [0, 4, "Two queens share row 0"],
      [3, 0, "Two queens share column 0"],
      [1, 2, "Two queens share region A"],
      [2, 2, "2 of 5 queens"],
    ]) {
      await tab.cell(row, col).click({ button: "right" });
      await tab.sees(verdict);
      await tab.press("Undo");
    }
    await tab.cell(2, 3).dblclick();
    await tab.cell(1, 4).dblclick();
    await tab.sees("Two queens touch");
  },

  async "the keyboard does it all"(tab) {
    await tab.open(QUARTERS);
    await tab.type("ArrowDown End");
    await tab.page.keyboard.down("Shift");
    await tab.type("ArrowLeft ArrowLeft");
    await tab.page.keyboard.up("Shift");
    await tab.type("Space a");
    assert.deepEqual(await tab.cellsWith("crossed out"), ["0:2", "0:3"]);
    assert.deepEqual(await tab.cellsWith("attacked"), ["0:0", "1:0", "1:1", "1:2", "2:1", "3:1"]);
    await tab.type("ArrowDown End q ArrowDown Home x x Enter Enter ArrowDown q u End ArrowLeft q");
    await tab.sees("Solved in");
  },

  async "a hint says where to look, then why, and hints alone solve a puzzle"(tab) {
    const { puzzle, solution } = await ask(tab, "puzzle?n=7&difficulty=hard&seed=1");
    const regions = puzzle.regions.join("/");
    const [step] = (await ask(tab, `explain?regions=${regions}`)).steps;
    await tab.open(`puzzle?regions=${regions}`);
    await tab.press("Hint");
    await tab.sees(`Look at ${step.units[0].kind}`);
    assert.equal(await tab.marks("outline").count(), step.units.length);
    assert.equal(await tab.page.locator("#puzzle-verdict").getByText(step.text).count(), 0);
    await tab.press("Show why");
    await tab.sees(step.text);
    assert.equal(await tab.marks("cross.suggested").count(), step.remove.length);
    await tab.press("Do it");
    while (await tab.role("button", "Hint").isVisible()) {
      await tab.type("h");
      await tab.sees("Show why");
      await tab.type("h h");
    }
    await tab.sees(/With \d+ hints/);
    assert.deepEqual(
      await tab.queens(),
      solution.map((col, row) => `${row}:${col}`),
    );
  },

  async "after a wrong move, the hint shows the mistake"(tab) {
    await tab.page.clock.install({ time: NOON });
    const { solution } = await openDaily(tab);
    await tab.cell(0, solution[0]).dblclick();
    await tab.cell(3, solution[3]).click();
    await tab.press("Hint");
    await tab.sees(`Take back the cross at row 3, column ${solution[3]}.`);
    await tab.press("Take back");
    assert.deepEqual(await tab.cellsWith("crossed out"), []);
    assert.equal((await tab.queens()).length, 1);
  },

  async "the clues of a chess puzzle cannot be moved"(tab) {
    await tab.open("puzzle?n=5&queens=0:0,a5&blocked=1:3");
    await tab.sees("5×5 easy", "Tap for a cross");
    await tab.cell(0, 0).click();
    await tab.drag([1, 2], [1, 4]);
    assert.deepEqual(await tab.cellsWith("crossed out"), ["1:2", "1:4"]);
    await tab.cell(4, 4).dblclick();
    await tab.sees("Two queens share a diagonal");
  },
});

/** Puts fingers down, moves them and lifts them. Each of `moments` lists where they are. */
async function touch(tab, ...moments) {
  const screen = await tab.page.context().newCDPSession(tab.page);
  for (const [i, touchPoints] of moments.entries()) {
    const type = i ? "touchMove" : "touchStart";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const BY_TOUCH = {
  async "a tap crosses, another crowns, and a drag crosses out or rubs out in one move"(tab) {
    const swipe = (...points) => touch(tab, ...points.map((point) => [point]));
    const crossed = async (...cells) => {
      await tab.marks("cross").nth(cells.length).waitFor({ state: "detached" });
      await tab
        .marks("cross")
        .nth(cells.length - 1)
        .waitFor({ state: "attached" });
      assert.deepEqual(await tab.cellsWith("crossed out"), cells);
    };
    await tab.open(QUARTERS);
    await tab.cell(2, 0).tap();
    await crossed("2:0");
    await tab.cell(2, 0).tap();
    await tab.sees("1 of 4 queens");
    const column = await Promise.all([3, 1, 0].map((row) => tab.centreOf(row, 0)));
    await swipe(...column);
    await crossed("0:0", "1:0", "3:0");
    await swipe(column[2], column[1]);
    await crossed("3:0");
    await tab.role("button", "Undo").tap();
    await crossed("0:0", "1:0", "3:0");
    assert.deepEqual(await tab.queens(), ["2:0"]);
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
  },

  async "a large puzzle zooms by a pinch, and no letter lies under a cross"(tab) {
    await tab.open(`puzzle?regions=${Array(20).fill("ABCDEFGHIJKLMNOPQRST").join("/")}`);
    await tab.sees("pinch to zoom");
    await tab.role("checkbox", "Automatic crosses").tap();
    await tab.cell(5, 0).dblclick();
    assert.equal((await tab.marks("letter").allTextContents()).join(""), "BCDEFGHIJKLMNOPQRST");

    const { x, y } = await tab.centreOf(10, 10);
    const fingers = (gap) => [-gap, gap].map((by, id) => ({ x: x + by, y, id }));
    await touch(tab, ...[20, 40, 60, 80, 100].map(fingers));
    await tab.page.waitForFunction(() => visualViewport.scale > 1);
    assert.deepEqual(await tab.cellsWith("crossed out"), []);
  },
};

inBrowser("Puzzle on a phone", BY_TOUCH, { device: PHONE });
