import assert from "node:assert/strict";
import { inBrowser } from "./harness.js";

const paste = (tab, text) => tab.page.locator("#editor-text").fill(text);
const textIn = (tab) => tab.page.locator("#editor-text").inputValue();

inBrowser("The editor", {
  async "an author paints regions, and sees two solutions that differ"(tab) {
    await tab.open("puzzle?regions=A");
    await tab.role("link", "Make your own").click();
    await tab.enter("Size", 4);
    for (const [row, letter] of [..."ABCD"].entries()) {
      await tab.sees(`${16 - 4 * row} cells to paint`);
      await tab.press(`Region ${letter}`);
      await tab.drag([row, 0], [row, 3]);
    }
    await tab.sees("Several solutions");
    assert.deepEqual(await tab.queens(), ["0:1", "1:3", "2:0", "3:2"]);
    assert.deepEqual(await tab.queens("hollow"), ["0:2", "1:0", "2:3", "3:1"]);
    await tab.cell(0, 2).click();
    await tab.sees("One solution", "Its difficulty is");
    await tab.page.reload();
    await tab.press("Play it");
    await tab.isAt("puzzle?regions=AADA/BBBB/CCCC/DDDD");
  },

  async "an author pastes regions in any labels"(tab) {
    tab.expectsFailedRequests = true;
    await tab.open("editor");
    await paste(tab, "🟥🟦🟦🟦\n🟩🟩🟦🟦\n🟩🟩🟨🟨\n🟩🟩🟨🟨");
    await tab.sees("No solution");
    await tab.isAt("editor?regions=ECCC/DDCC/DDKK/DDKK");
    await paste(tab, "1 1 2 2\n1 1 2 2\n3 3 3 3\n3 3 3 3");
    await tab.sees("Not a puzzle yet");
    await tab.page.reload();
    await tab.page.locator("#editor-verdict", { hasText: /\b3 / }).waitFor();
  },

  async "takes back its own export and link, and an answer of /puzzle"(tab) {
    const answer = await (await fetch(`${tab.server.url}/puzzle?n=5&seed=1`)).text();
    const link = `editor?regions=${JSON.parse(answer).puzzle.regions.join("/")}`;
    await tab.open(link);
    await tab.press("Export");
    const exported = String(await tab.download("JSON"));
    await tab.press("Close");
    for (const text of [answer, exported, tab.page.url()]) {
      await tab.press("Clear");
      await tab.isAt("editor?regions=...../...../...../...../.....");
      assert.ok(await tab.role("button", "Play it").isDisabled());
      await paste(tab, text);
      await tab.sees("Its difficulty is medium.");
      await tab.isAt(link);
    }
  },

  async "a change of size keeps the painting"(tab) {
    tab.expectsFailedRequests = true;
    await tab.open("editor?regions=AAB/CAB/CCB");
    await tab.press("Larger board");
    await tab.isAt("editor?regions=AAB./CAB./CCB./....");
    await tab.enter("Size", 2);
    await tab.isAt("editor?regions=AA/CA");
    await tab.cell(0, 0).click({ button: "right" });
    await tab.cell(1, 0).click();
    await tab.page.reload();
    await tab.press("Larger board");
    await tab.isAt("editor?regions=AAB/AAB/CCB");
  },

  async "text with a typo outlasts a click on the board, and Undo brings it back"(tab) {
    tab.expectsFailedRequests = true;
    const typo = "AABB\nAABB\nCCD\nCCDD";
    await tab.open("editor?regions=AAB/CAB/CCB");
    await paste(tab, typo);
    await tab.sees("Not a puzzle yet");
    const { x, y } = await tab.centreOf(1, 0);
    await tab.page.mouse.click(x, y);
    assert.equal(await textIn(tab), typo);
    for (const button of ["Clear", "Larger board"]) {
      await tab.press(button);
      await tab.page.reload();
      await tab.press("Undo");
      await tab.sees("Not a puzzle yet");
      assert.equal(await textIn(tab), typo);
    }
    await tab.page.locator("#editor-text").click();
    await tab.type("Control+End ArrowUp End D D Backspace");
    await tab.sees("Several solutions");
    await tab.press("Undo");
    assert.equal(await textIn(tab), typo);
    await tab.press("Undo");
    await tab.isAt("editor?regions=AAB/CAB/CCB");
  },

  async "pasted letters, colours and labels stay the author's"(tab) {
    tab.expectsFailedRequests = true;
    await tab.open("editor");
    for (const [labels, between, letters] of [
      [["R", "g", "B", "A"], ",", "RgBA"],
      [["🟥", "🟦", "🟩", "🟨"], "", "ECDK"],
      [["red", "light blue", "blue", "sand"], ",", "ECAB"],
      [["10", "2", "1", "3"], ",", "DBAC"],
    ]) {
      const spell = (rows, names, joint) =>
        rows.map((row) => [...row].map((i) => names[i]).join(joint));
      const [pasted, repainted] = ["0011", "0001"].map((top) => [top, "0011", "2233", "2233"]);
      await paste(tab, spell(pasted, labels, between).join("\n"));
      await tab.isAt(`editor?regions=${spell(pasted, letters, "").join("/")}`);
      await tab.press("Smaller board", "Larger board", `Region ${letters[0]}`);
      await tab.cell(0, 2).click();
      const joint = labels[0].length === 1 ? "" : between;
      assert.equal(await textIn(tab), spell(repainted, labels, joint).join("\n"));
    }
  },

  async "a finished level has a link to play, without the answer, and one to edit"(tab) {
    await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const copied = async (name) => {
      await tab.role("group", name).getByRole("button").click();
      await tab.role("group", name).getByText("Copied").waitFor();
      return (await tab.page.evaluate(() => navigator.clipboard.readText())).split("#")[1];
    };
    await tab.open("editor?regions=AAD./BBBB/CCCC/DDDD");
    await tab.press("Export");
    assert.equal(await tab.role("group", "Link to play").count(), 0);
    await tab.open("editor?regions=AADA/BBBB/CCCC/DDDD");
    await tab.press("Export");
    assert.equal(await copied("Link to edit"), "editor?regions=AADA/BBBB/CCCC/DDDD");
    await tab.open(await copied("Link to play"));
    await tab.sees("Tap for a cross");
    assert.deepEqual(await tab.queens(), []);
  },

  async "counts the solutions, exactly even past 2^53"(tab) {
    await tab.open("editor?regions=AABB/AABB/CCDD/CCDD");
    await tab.sees("There are 2.");
    // Each row is a region, so these are terms of OEIS A002464.
    const stripes = (n) => [..."ABCDEFGHIJKL".slice(0, n)].map((one) => one.repeat(n)).join("/");
    await tab.open(`editor?regions=${stripes(12)}`);
    await tab.sees("There are 63,779,034.");
    const body = '{"n":20,"count":327460573946510746,"unique":null}';
    await tab.page.route(/\/count\?/, (route) => route.fulfill({ body }));
    await tab.open(`editor?regions=${stripes(5)}`);
    await tab.sees("There are 327,460,573,946,510,746.");
  },
});
