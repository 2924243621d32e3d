import assert from "node:assert/strict";
import axe from "axe-core";
import { inBrowser, PHONE } from "./harness.js";

/** Each view in its fullest states, and a text that shows it has finished loading. */
const SCREENS = [
  ["browse?n=8", "92 solutions"],
  ["browse?n=1000", "One solution."],
  ["watch?n=4&step=49", "Attacked along"],
  ["watch?n=8&algorithm=fewest_cells&step=700", "Dead end."],
  ["watch?n=12&algorithm=min_conflicts&step=3", "Count."],
  ["play?n=5&queens=0:0&blocked=1:2&heat=true", "to finish"],
  ["play?n=4&queens=0:0,1:1", '"conflicts"'],
  ["puzzle?n=10&day=2026-11-22", "22 Nov 2026"],
  ["editor?regions=AABB/AABB/CCDD/CCDD", "Several solutions"],
  ["check?text=[[1,3,0,2],[0,1,2,3],[1,3,0,2]]", "Board 2, on line 1."],
];

async function audit(tab, width, colorScheme) {
  await tab.page.setViewportSize({ width, height: 800 });
  await tab.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  await tab.page.addInitScript(axe.source);
  for (const [fragment, text] of SCREENS) {
    await tab.open(fragment);
    await tab.sees(text);
    await tab.page.locator("[aria-busy]:visible").first().waitFor({ state: "hidden" });
    const { violations } = await tab.page.evaluate(() => window.axe.run({ preload: false }));
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, [], fragment);
    const used = await tab.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(used <= width, `${fragment} is ${used} pixels wide`);
  }
}

/** Runs in the page: the texts on screen that are drawn smaller than `pixels`. */
function smallTexts(pixels) {
  const hasText = (one) =>
    [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const size = (one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1);
  return [...document.body.querySelectorAll("*")]
    .filter((one) => one.checkVisibility() && hasText(one) && size(one) < pixels - 0.1)
    .map((one) => `${size(one)}: ${one.outerHTML}`);
}

async function checkLabels(tab, pixels) {
  const columns = [0, 2, 4, 1, 3, 8, 10, 12, 14, 16, 18, 26, 28, 25, 27, 24, 30, 9, 11, 29];
  const queens = columns.map((col, row) => `${row}:${col}`);
  const stripes = Array(20).fill("ABCDEFGHIJKLMNOPQRST").join("/");
  const dense = [
    ["play?n=11&heat=true", /Each number|The deeper/],
    [`play?n=32&queens=${queens}&heat=true`, /Each number|The deeper/],
    [`editor?regions=${stripes}`, "Several solutions"],
  ];
  for (const [fragment, text] of [...SCREENS, ...dense]) {
    await tab.open(fragment);
    await tab.sees(text);
    assert.deepEqual(await tab.page.evaluate(smallTexts, pixels), [], fragment);
  }
}

inBrowser("Accessibility", {
  "no text is under 14 pixels on a projector": (tab) => checkLabels(tab, 14),
  "axe finds no fault on a wide, light screen": (tab) => audit(tab, 1280, "light"),
  "axe finds no fault on a narrow, dark screen": (tab) => audit(tab, 320, "dark"),

  async "queens arrive with no animation when motion is reduced"(tab) {
    const queen = tab.page.locator("#play-board .queen");
    const animation = () => queen.evaluate((drawn) => getComputedStyle(drawn).animationName);
    await tab.open("play?queens=0:0");
    assert.equal(await animation(), "arrive");
    await tab.page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await animation(), "none");
  },
});

const ON_A_PHONE = {
  "no text is under 12 pixels": (tab) => checkLabels(tab, 12),

  async "each view's board and main buttons fit one screen"(tab) {
    for (const [fragment, text] of SCREENS) {
      await tab.open(fragment);
      await tab.sees(text);
      const parts = tab.page.locator(
        ".view :is(figure, .stepper, .primary, .actions, .verdict, .chips, form):visible",
      );
      const bottoms = await parts.evaluateAll((all) =>
        all.map((one) => one.getBoundingClientRect().bottom),
      );
      assert.ok(bottoms.length > 1 && Math.max(...bottoms) <= PHONE.viewport.height, fragment);
    }
  },

  async "turned on its side, it shows each view's whole board"(tab) {
    await tab.page.setViewportSize({ width: 844, height: 390 });
    for (const [fragment, text] of SCREENS) {
      await tab.open(fragment);
      await tab.sees(text);
      const { y, height } = await tab.marks("labelled").boundingBox();
      assert.ok(height > 250 && y + height <= 390, fragment);
    }
  },
};

inBrowser("On a phone", ON_A_PHONE, { device: PHONE });
