// A TypeScript client generated from openapi.yaml compiles, and can call every operation.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import openapiTS, { astToString } from "openapi-typescript";
import { startServer } from "./server.js";
import { operations, SPEC_FILE } from "./spec.js";

async function buildClient() {
  const generated = new URL("generated/", import.meta.url);
  mkdirSync(generated, { recursive: true });
  writeFileSync(new URL("api.d.ts", generated), astToString(await openapiTS(SPEC_FILE)));
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = { cwd: new URL(".", import.meta.url), encoding: "utf8" };
  const { status, stdout } = spawnSync(process.execPath, [compiler], options);
  assert.equal(status, 0, stdout);
  return import("./generated/client.js");
}

test("a generated client calls every operation", async (t) => {
  const { callEverything } = await buildClient();
  const server = await startServer();
  t.after(server.stop);

  const { byGet, byPost, called } = await callEverything(server.url);
  assert.deepEqual(called, new Set(operations.map(({ name }) => name)));
  assert.deepEqual(byGet, {
    solve: ".Q../...Q/Q.../..Q.",
    stream: "[1,3,0,2]",
    count: "2",
    hint: [0, 1, 1, 0],
    find: true,
    trace: 3,
    tree: "<svg",
    puzzle: 8,
    explain: "several",
    validate: "diagonal",
    picture: "<svg",
    page: true,
    health: "ok",
    metrics: true,
    spec: "openapi:",
    specAsJson: 200,
    docs: true,
    refused: "invalid_parameter",
  });
  assert.deepEqual(byPost, {
    solve: [[1, 3, 0, 2]],
    count: 12,
    hint: 1,
    find: [1, 3, 0, 2],
    puzzle: "medium",
    explain: [[0, 0]],
    validate: true,
    grade: 1,
    picture: "<svg",
  });
});
