import assert from "node:assert/strict";
import axe from "axe-core";
import YAML from "yaml";
import { startServer } from "../spec/server.js";
import { operations } from "../spec/spec.js";
import { inBrowser, PHONE } from "./harness.js";
import { startProxy } from "./site.js";

async function openRoute(tab, id, base = tab.server.url) {
  await tab.page.goto(`${base}/docs#${id}`);
  return tab.page.locator(`#${id}[open]`);
}

/** Resolves to the status line once the answer is over. */
async function run(route) {
  await route.getByRole("button", { name: "Run" }).click();
  return route.getByRole("status").getByText(/^\d/).textContent();
}

const answerOf = (route) => route.locator(".answer").textContent();

async function audit(tab, colorScheme) {
  await tab.page.emulateMedia({ colorScheme });
  await tab.page.addInitScript(axe.source);
  await run(await openRoute(tab, "picture"));
  await run(await openRoute(tab, "grade"));
  const unfold = (all) => all.forEach((one) => (one.open = true));
  await tab.page.locator("#grade details, main > details:not([id])").evaluateAll(unfold);
  const { violations } = await tab.page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  await tab.page.locator("details").evaluateAll(unfold);
  const used = await tab.page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(used, tab.page.viewportSize().width);
}

inBrowser("The API reference", {
  async "has every route of the spec with its parameters and errors, and each example runs"(tab) {
    const hosts = new Set();
    tab.page.on("request", (request) => hosts.add(new URL(request.url()).origin));
    for (const { operationId, name, parameters = [], responses } of operations) {
      const route = await openRoute(tab, operationId);
      assert.match(await run(route), /^200 /, name);
      assert.deepEqual(
        await route.locator(".parameter b").allTextContents(),
        parameters.map((parameter) => parameter.name),
      );
      const statuses = await route.locator("h3 ~ * > summary > b, .leaf > b").allTextContents();
      assert.deepEqual(statuses, Object.keys(responses));
    }
    assert.deepEqual([...hosts], [tab.server.url]);
    await tab.page.reload();
    await tab.sees("List the boards");
    const text = await tab.page.locator("main").textContent();
    assert.ok(text.includes("application/x-ndjson") && text.includes("top_left_diagonal"));
    assert.doesNotMatch(text, /`|undefined|\[object Object/);
  },

  async "sends what the fields hold, and shows a refusal as text"(tab) {
    tab.expectsFailedRequests = true;
    const route = await openRoute(tab, "count");
    await route.getByLabel("queens", { exact: true }).fill("");
    await route.getByLabel("Accept: text/event-stream").check();
    await run(route);
    assert.match(await answerOf(route), /event: result\n[^]*"count":92/);
    await tab.sees(`curl '${tab.server.url}/count?n=8' -H 'Accept: text/event-stream'`);
    await route.getByLabel("n", { exact: true }).fill("<i>&");
    assert.match(await run(route), /^400 /);
    assert.match(JSON.parse(await answerOf(route)).detail, /<i>&/);
  },

  async "hangs up on a huge answer, and on a slow one when asked"(tab, t) {
    const proxy = await startProxy(t, tab.server);
    const route = await openRoute(tab, "solve", proxy.url);
    await route.getByLabel("n", { exact: true }).fill("16");
    await route.getByLabel("queens", { exact: true }).fill("");
    const hungUp = tab.page.waitForEvent("requestfailed");
    assert.match(await run(route), /cut at 20,000 characters/);
    assert.equal((await answerOf(route)).length, 20_000);
    await hungUp;
    const held = proxy.hold("/solve");
    await tab.press("Run");
    await held;
    await tab.press("Stop");
    await tab.sees("Stopped.");
  },

  async "is linked from the page, and works under a base path"(tab, t) {
    const server = await startServer("--base-path", "/games/queens");
    t.after(() => server.stop());
    const base = `${new URL(server.url).origin}/games/queens`;
    await tab.open("check", base);
    await tab.role("link", "API reference").click();
    await tab.sees("List the boards");
    await tab.page.goto(`${base}/docs/#hint`);
    assert.match(await run(tab.page.locator("#hint")), /^200 /);
    await tab.sees(`curl '${base}/hint?n=8`);
  },

  async "is made from JSON that says what the YAML says"(tab) {
    const served = async (path) => (await fetch(tab.server.url + path)).text();
    assert.deepEqual(
      JSON.parse(await served("/openapi.json")),
      YAML.parse(await served("/openapi.yaml")),
    );
  },

  "passes axe on a light projector": (tab) => audit(tab, "light"),
});

inBrowser(
  "The API reference on a phone",
  { "passes axe, and fits": (tab) => audit(tab, "dark") },
  { device: PHONE },
);
