import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inBrowser } from "./harness.js";

/** What the page of release a123ca5 stored, and its links, on 14 March. Never regenerate it. */
const RELEASED = JSON.parse(readFileSync(new URL("games-a123ca5.json", import.meta.url)));

/** Far from UTC, so that a day in the wrong zone shows. */
const device = { timezoneId: "Pacific/Honolulu" };

/** Sets the page's date to a day and time of March 2026, such as "14T23:59". */
const setDate = (tab, time) => tab.page.clock.setFixedTime(new Date(`2026-03-${time}-10:00`));

/** The cells of the queens that solve the usual puzzle of a day. */
async function solutionOf(tab, day) {
  const answer = await fetch(`${tab.server.url}/puzzle?seed=2026-03-${day}`);
  return [...(await answer.json()).solution.entries()];
}

async function place(tab, cells) {
  for (const cell of cells) {
    await tab.cell(...cell).click({ button: "right" });
  }
}

/** Opens the usual puzzle of a day at noon, and places all but `left` of its queens. */
async function playDay(tab, day, left = 0) {
  await setDate(tab, `${day}T12:00`);
  await tab.open("puzzle");
  await tab.sees("Tap for a cross");
  const queens = await solutionOf(tab, day);
  await place(tab, queens.slice(left));
  return queens.slice(0, left);
}

const DAYS = {
  async "Today's returns to the day's game from links and other sizes"(tab) {
    await playDay(tab, 14, 7);
    for (const link of [
      "puzzle?regions=AADA/BBBB/CCCC/DDDD",
      "puzzle?regions=AADA/BBBB/CCCC/DDDD&day=2026-03-14",
      "puzzle?n=4&difficulty=easy",
    ]) {
      await tab.open(link);
      await tab.sees("4×4 easy");
      await tab.cell(0, 0).click();
      await tab.press("Today’s");
      await tab.sees("8×8 medium", "1 of 8 queens");
    }
    await tab.press("Smaller board");
    await tab.sees("7×7 medium");
    await tab.press("Today’s");
    await tab.sees("1 of 8 queens");

    await setDate(tab, "15T12:00");
    await tab.press("Today’s");
    await tab.sees("7×7 medium");
  },

  async "a friend's harder game of the same day and size does not become today's"(tab) {
    await playDay(tab, 14, 7);
    const answer = await fetch(`${tab.server.url}/puzzle?difficulty=hard&seed=2026-03-14`);
    await tab.open(
      `puzzle?regions=${(await answer.json()).puzzle.regions.join("/")}&day=2026-03-14`,
    );
    await tab.cell(0, 0).click();
    await tab.page.reload();
    await tab.sees("8×8 hard");
    await tab.press("Today’s");
    await tab.sees("8×8 medium", "1 of 8 queens");
  },

  async "other games never push out the day's, nor unplayed ones a played one"(tab) {
    const link = (cell) => `puzzle?n=8&blocked=${cell >> 3}:${cell % 8}`;
    await playDay(tab, 14, 7);
    for (let cell = 1; cell <= 62; cell++) {
      await tab.open(link(cell));
      if (cell <= 31) {
        await tab.cell(0, 0).dispatchEvent("keydown", { key: "q" });
      }
    }
    await tab.open(link(2));
    assert.deepEqual(await tab.queens(), ["0:0"]);
    await tab.open(link(1));
    assert.deepEqual(await tab.queens(), []);
    await tab.press("Today’s");
    await tab.sees("Today’s puzzle", "1 of 8 queens");
  },

  async "a game finished after midnight counts for its own day"(tab) {
    await playDay(tab, 13);
    const left = await playDay(tab, 14, 1);
    await setDate(tab, "15T00:01");
    await tab.sees("14 Mar 2026");
    await place(tab, left);
    await tab.sees("That is 2 days in a row. Today has its own puzzle.");
    await tab.press("Today’s");
    await tab.sees("Today’s puzzle", "Tap for a cross");
    await place(tab, await solutionOf(tab, 15));
    await tab.sees("That is 3 days in a row.");
  },

  async "the next day a reload shows that day's, and offers the game that was left"(tab) {
    const left = await playDay(tab, 14, 1);
    await tab.isAt("puzzle?n=8&difficulty=medium&kind=regions");
    await setDate(tab, "15T08:00");
    await tab.page.reload();
    await tab.sees("Today’s puzzle", "Tap for a cross");
    await place(tab, await solutionOf(tab, 15));
    await tab.role("link", "Finish yesterday’s puzzle").click();
    await tab.sees("14 Mar 2026", "7 of 8 queens");
    await place(tab, left);
    await tab.sees("That is 2 days in a row.");
    await tab.press("Today’s");
    await tab.sees("There is a new puzzle tomorrow.");
    assert.ok(await tab.page.locator("#puzzle-yesterday").isHidden());
  },

  async "a day that was missed cannot be made up"(tab) {
    await playDay(tab, 14);
    await tab.open("puzzle?day=2026-03-13");
    await tab.sees("13 Mar 2026");
    await place(tab, await solutionOf(tab, 13));
    await tab.sees("With no hints. Today has its own puzzle.");
  },

  async "what release a123ca5 stored opens whole"(tab) {
    const { links, ...stores } = RELEASED;
    await tab.page.clock.install({ time: new Date("2026-03-14T12:00-10:00") });
    await tab.page.clock.pauseAt(new Date("2026-03-14T13:00-10:00"));
    await tab.open("check");
    await tab.page.evaluate(
      (all) => Object.entries(all).forEach(([area, values]) => Object.assign(window[area], values)),
      stores,
    );
    await tab.page.reload();

    await tab.open(links.solved);
    await tab.sees("13 Mar 2026", "Solved in 1:05!");
    await tab.open(links.chess);
    assert.deepEqual(await tab.queens(), ["0:0", "2:4"]);
    assert.deepEqual(await tab.cellsWith("crossed out"), ["4:1"]);
    await tab.open(links.begun);
    await tab.sees("Today’s puzzle", "6×6 easy", "2 of 6 queens", "1:06");
    await tab.press("Undo");
    assert.deepEqual(await tab.queens(), ["4:0"]);
    assert.deepEqual(await tab.cellsWith("crossed out"), ["3:1", "4:1", "5:1"]);
    await tab.press("New");
    await tab.sees("Tap for a cross");
    await tab.press("Today’s");
    await tab.sees("1 of 6 queens");
    await place(tab, [
      [0, 3],
      [1, 5],
      [2, 1],
      [3, 4],
      [5, 2],
    ]);
    await tab.sees("With 1 hint. That is 3 days in a row.");

    await tab.open(links.play);
    assert.deepEqual(await tab.queens(), ["0:0", "2:6", "6:7"]);
    await tab.press("Undo", "Undo");
    await tab.page.clock.resume();
    await tab.isAt("play?n=8&queens=6:7,2:6&blocked=7:0");
    await tab.open(links.editor);
    await tab.press("Undo");
    await tab.isAt("editor?regions=AABB/AABB/CCDD/CCDD");
  },
};

inBrowser("The daily puzzle", DAYS, { device });
