// The time for Chromium to fetch and parse /solve?n=13.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { startServer } from "../spec/server.js";

const ROUNDS = 5;
const BOARDS = 73712; // OEIS A000170

async function fetchAndParse() {
  const start = performance.now();
  const response = await fetch("/solve?n=13");
  const text = await response.text();
  const fetched = performance.now();
  const boards = JSON.parse(text).solutions.length;
  return {
    fetching: fetched - start,
    all: performance.now() - start,
    boards,
    encoding: response.headers.get("Content-Encoding"),
  };
}

async function measure(browser) {
  const server = await startServer();
  const page = await browser.newPage();
  await page.goto(`${server.url}/healthz`);
  const result = await page.evaluate(fetchAndParse);
  await page.close();
  await server.stop();
  assert.deepEqual([result.boards, result.encoding], [BOARDS, "gzip"]);
  return result;
}

function median(results, field) {
  const sorted = results.map((result) => result[field]).sort((a, b) => a - b);
  return sorted[sorted.length >> 1].toFixed(0);
}

const results = [];
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
for (let round = 0; round < ROUNDS; round++) {
  results.push(await measure(browser));
}
await browser.close();
const [fetching, all] = [median(results, "fetching"), median(results, "all")];
console.log(`Chromium, n=13: ${fetching} ms to fetch, ${all} ms with parsing`);
