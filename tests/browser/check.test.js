import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { inBrowser, PHONE } from "./harness.js";

const textField = (tab) => tab.page.locator("#check-text");
const paste = (tab, text) => textField(tab).fill(text);
const open = (tab, text, options) => tab.open(`check?${new URLSearchParams({ ...options, text })}`);
const card = (tab) => tab.page.locator("#check-verdict");

/** The tinted lines, if they start within sight. */
const marked = (tab) =>
  textField(tab).evaluate(({ value, style, scrollTop, clientHeight }) => {
    const [line, top] = [style.lineHeight, style.backgroundPositionY].map(parseFloat);
    const bottom = top + parseFloat(style.backgroundSize.split(" ")[1]);
    const lines = value.split("\n").slice(top / line, bottom / line);
    return top >= scrollTop && top < scrollTop + clientHeight && lines.join("\n");
  });

/** The right board, one with a conflict, and the first again, as programs print them. */
const LISTS = [
  "[[1,3,0,2],[1,3,2,0],[1,3,0,2]]",
  "[(1, 3, 0, 2), (1, 3, 2, 0), (1, 3, 0, 2)]",
  "2 4 1 3\n2 4 3 1\n2 4 1 3\n",
  ".Q..\n...Q\nQ...\n..Q.\n\n.Q..\n...Q\n..Q.\nQ...\n\n.Q..\n...Q\nQ...\n..Q.\n",
  "Solution 1:\n1 3 0 2\nSolution 2:\n1 3 2 0\nSolution 3:\n1 3 0 2\nTotal solutions: 3\n",
];

/** The arguments that a shell makes of the curl line on screen. */
async function curlArguments(tab) {
  const line = await tab.page.locator(".call:visible code").textContent();
  const output = execFileSync("sh", ["-c", `curl() { printf '%s\\0' "$@"; }; ${line}`]);
  return String(output).split("\0").slice(0, -1);
}

inBrowser("Check", {
  async "shows how a board was read, and a link restores it"(tab) {
    await tab.open("check");
    await paste(tab, "2 4 1 3");
    await tab.isAt("check?text=2+4+1+3");
    await tab.page.reload();
    await tab.sees("This is a solution");
    await tab.sees("Read as columns, 1-based");
    assert.deepEqual(await tab.queens(), ["0:1", "1:3", "2:0", "3:2"]);
  },

  async "judges each example"(tab) {
    await tab.open("check");
    for (const [example, verdict] of [
      ["Grid", "Read as grid: size 6, 6 queens."],
      ["Mistake", "3:5 and 7:1 share a diagonal"],
      ["Squares", "This is a solution"],
      ["List", "2 missing"],
    ]) {
      await tab.press(example);
      await tab.sees(verdict);
    }
  },

  async "draws the wrong, repeated and missing boards of a list"(tab) {
    for (const text of LISTS) {
      await tab.open(`check?${new URLSearchParams({ text })}`);
      await tab.sees("Board 2, on line");
      assert.deepEqual(await tab.queens(), ["0:1", "1:3", "2:2", "3:0"], text);
      await tab.press("Board 3");
      await tab.sees("Board 3, on line");
      await tab.press("Missing 1");
      assert.deepEqual(await tab.queens(), ["0:2", "1:0", "2:3", "3:1"]);
    }
  },

  async "accepts what the service itself answers"(tab) {
    tab.expectsFailedRequests = true;
    await tab.open("check");
    for (const [target, verdict] of [
      ["/solve?n=8", "Every solution, once each"],
      ["/find?n=30", "Read as columns, 0-based: size 30"],
      ["/find?n=500", "Too large to draw."],
    ]) {
      await paste(tab, await (await fetch(tab.server.url + target)).text());
      await tab.sees(verdict);
    }
    assert.deepEqual((await curlArguments(tab)).slice(1), ["--data-binary", "@boards.txt"]);
  },

  async "pasted markup stays text, on the page and in the curl line"(tab) {
    tab.expectsFailedRequests = true;
    const text = "<b id=x>it's</b> $(echo a) `echo b` \\ \"\n@<i>'; echo c; '";
    await tab.open("check");
    await paste(tab, text);
    await tab.page.getByRole("status").getByText("<b id=x>").waitFor();
    assert.equal(await tab.page.locator("#x").count(), 0);
    assert.deepEqual(await curlArguments(tab), [`${tab.server.url}/validate`, "--data-raw", text]);
  },

  async "opens every reported fault, with its sentence, and tints its lines"(tab) {
    const wrong = "Q...\n...Q\n.Q..\n..Q.";
    const text = `${".Q..\n...Q\nQ...\n..Q.\n\n".repeat(2)}${`${wrong}\n\n`.repeat(120)}Total solutions: 122`;
    const { faults } = await (
      await fetch(`${tab.server.url}/grade`, { method: "POST", body: text })
    ).json();
    await tab.open("check");
    await paste(tab, text);
    await tab.sees("120 wrong", "21 not listed here", "1 repeated", "Faults 1 to 100 of 121");
    await tab.press("Board 101");
    await tab.sees("Board 101, on line 501.", faults[99].text);
    assert.equal(await marked(tab), wrong);
    await tab.press("Later", "Board 122");
    await tab.sees("Faults 101 to 121 of 121", "Board 122, on line 606.");
    assert.equal(await marked(tab), wrong);
    await tab.press("Earlier", "Board 2");
  },

  async "a wrong board opens however many repeats come before it"(tab) {
    await open(tab, `${"1 3 0 2\n".repeat(350)}0 1 2 3\n2 0 3 1`);
    await tab.sees("Board 351, on line 351.", "349 repeated");
  },

  async "keys that press a fault leave the text alone"(tab) {
    const text = "1 3 0 2\n0 1 2 3\n2 0 3 1";
    await open(tab, text);
    await tab.role("button", "Board 2").focus();
    await tab.type("Space Space Enter Enter x Backspace");
    assert.equal(await marked(tab), "0 1 2 3");
    assert.equal(await textField(tab).inputValue(), text);
  },

  async "objects to a crash after a right list, and after a single board"(tab) {
    await open(tab, "1 3 0 2\n2 0 3 1\nSegmentation fault");
    await tab.sees("This list is not right yet", "1 objection");
    assert.match(await card(tab).innerText(), /Line 3/);
    assert.equal(await marked(tab), "Segmentation fault");
    await open(tab, "1 3 0 2\nSegmentation fault");
    await tab.sees("A solution, in a text that is not right");
    await tab.press("Line 2");
    assert.equal(await marked(tab), "Segmentation fault");
  },

  async "names a cause first, and draws the board that proves it"(tab) {
    const { solutions } = await (await fetch(`${tab.server.url}/solve?n=8`)).json();
    const body = JSON.stringify(solutions.slice(0, 46));
    const { cause } = await (
      await fetch(`${tab.server.url}/grade`, { method: "POST", body })
    ).json();
    assert.equal(cause.code, "half_only");
    await open(tab, body);
    await tab.sees("One mistake explains this list");
    assert.equal(await card(tab).locator("h2 + p").textContent(), cause.text);
    await tab.press("Missing 2", "Its proof");
    assert.deepEqual(
      await tab.queens(),
      cause.cells.map((cell) => cell.join(":")),
    );
  },

  async "takes a last board, a count, or strictly JSON"(tab) {
    tab.expectsFailedRequests = true;
    await open(tab, "Start:\n0 0 0 0\nEnd:\n1 3 0 2", { expect: "last" });
    await tab.sees("The last board is a solution");
    assert.deepEqual(await tab.queens(), ["0:1", "1:3", "2:0", "3:2"]);
    await open(tab, "91", { n: 8, expect: "count" });
    await tab.sees("This count is not right yet", "Size 8 has 92 solutions.");
    await paste(tab, "92");
    await tab.sees("The count is right");
    await open(tab, "1 3 0 2\n2 0 3 1");
    await tab.sees("Every solution, once each");
    await tab.role("checkbox", "Strict").check();
    await tab.page.reload();
    await tab.page.locator("#check-verdict.bad").waitFor();
    await paste(tab, '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]');
    await tab.sees("Every solution, once each");
  },

  async "explains a 1-based board in its own numbers"(tab) {
    const rows = () => tab.page.locator("#check-board .axis.left span").allTextContents();
    await open(tab, "2 4 3 1");
    await tab.sees("2:4 and 3:3 share a diagonal");
    assert.deepEqual(await rows(), ["1", "2", "3", "4"]);
    await open(tab, "2 4 1 3\n2 4 3 1");
    await tab.sees("row 2, column 4 and row 3, column 3");
    assert.deepEqual(await rows(), ["1", "2", "3", "4"]);
    await open(tab, "1 3 2 0");
    await tab.sees("1:3 and 2:2 share a diagonal");
    assert.deepEqual(await rows(), ["0", "1", "2", "3"]);
  },

  async "a board of another size than Size is a wrong board"(tab) {
    tab.expectsFailedRequests = true;
    await open(tab, "0 2 4 1 3", { n: 4 });
    await tab.sees("1 wrong", "Board 1, on line 1.");
  },

  async "draws a wrong board with the base of its list"(tab) {
    await tab.open("check?text=2+4+1+3%0A1+2+3+3");
    await tab.sees("Board 2, on line 2.");
    assert.deepEqual(await tab.queens(), ["0:0", "1:1", "2:2", "3:2"]);
  },

  async "one right board is not passed off as a whole list"(tab) {
    const ofSize14 = (await (await fetch(`${tab.server.url}/find?n=14`)).json()).columns.join(" ");
    tab.expectsFailedRequests = true;
    for (const [text, expect, tone, title] of [
      ["My solver\n0 2 4 1 3", "all", "warn", "This is a solution, but only one of 10"],
      ["My solver\n0 2 4 1 3", "one", "good", "This is a solution"],
      ["0 2 4 1 3", "unique", "warn", "This is a solution, but only one of 2"],
      ["1 3 0 2", "unique", "good", "This is a solution"],
      [ofSize14, "all", "warn", "This is a solution, but only one"],
      [ofSize14, "last", "good", "This is a solution"],
    ]) {
      await open(tab, text, { expect });
      await tab.role("heading", title).waitFor();
      assert.equal(await card(tab).getAttribute("class"), `verdict ${tone}`, text);
      assert.equal(
        /1 line of other text skipped/.test(await card(tab).innerText()),
        /My/.test(text),
      );
    }
  },

  async "a queen on a blocked cell is called that"(tab) {
    tab.expectsFailedRequests = true;
    await open(tab, "{'columns':[1,3,0,2],'blocked':[[0,1]]}");
    await tab.sees("A queen is on a blocked cell", "She stands on 0:1");
  },

  async "a malformed board opens with its sentence, and the queens that could be read"(tab) {
    await tab.open("check?text=1+3+0+2%0A0+1+2+4");
    await tab.press("Missing 1", "Board 2");
    await tab.sees("off the board");
    assert.equal(await marked(tab), "0 1 2 4");
    assert.deepEqual(await tab.queens(), ["0:0", "1:1", "2:2"]);
  },

  async "advice names the page's controls, which then help"(tab) {
    tab.expectsFailedRequests = true;
    await tab.open("check?text=No+solution+exists");
    await tab.sees("Fill in Size");
    await tab.field("Size").fill("3");
    await tab.sees("Right: there is no solution");
    await tab.open("check?text=0+2+4+1+3%0A1+4+2+0+3");
    await tab.sees("8 missing");
    await tab.role("combobox", "Expect").selectOption("Unique");
    await tab.sees("Every unique solution, once each");
    await tab.open("check?n=20&text=1:2+2:20");
    await tab.sees("Set Numbering to “From 1”", "Set Expect to “Any one”");
    await open(tab, "92", { expect: "count" });
    await tab.sees("Fill in Size, to check a count");
    await tab.open("check?text=.Q..+...Q+Q..+..Q.");
    await tab.sees("This cannot be checked");
    assert.doesNotMatch(await card(tab).innerText(), /curl|--[a-z]|Give n/);
  },

  async "a text as long as the server takes outlasts an example, another view and a reload"(tab) {
    const text = `1 3 0 2\n2 0 3 1\n${`${"word ".repeat(1600)}\n`.repeat(1000)}`;
    const isWhole = async () => {
      await tab.sees("Every solution, once each");
      assert.equal(await textField(tab).evaluate(({ value }) => value.length), text.length);
    };
    await tab.open("check");
    // Laying out so long a text is slow, and is not what is tested.
    await tab.page.addInitScript(() => {
      addEventListener(
        "DOMContentLoaded",
        () => (document.getElementById("check-text").hidden = true),
      );
    });
    await tab.page.reload();
    await textField(tab).evaluate((field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("input"));
    }, text);
    await isWhole();
    await tab.press("Grid", "Mistake");
    await tab.sees("Queens attack each other");
    await tab.press("Undo");
    await isWhole();
    await tab.visit("Play");
    await tab.page.reload();
    await tab.visit("Check");
    await isWhole();
  },
});

const ON_A_PHONE = {
  async "a cause and the board that proves it share the first screen"(tab) {
    await open(tab, "1 3 0 2\n2 0 3 1\n".repeat(2));
    await tab.sees("One mistake explains this list");
    const { y, height } = await tab.page.locator("#check-board").boundingBox();
    assert.ok(y + height <= PHONE.viewport.height);
  },
};

inBrowser("Check on a phone", ON_A_PHONE, { device: PHONE });
