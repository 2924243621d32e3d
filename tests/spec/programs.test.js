// The programs in docs/api.md print what their last comment says, and fail on a stream that is cut.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, describe, it } from "node:test";
import { promisify } from "node:util";
import { startServer } from "./server.js";

const COMMANDS = {
  js: [process.execPath, "--input-type=module", "-e"],
  python: ["python3", "-c"],
};

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const [section] = /^## From a program$.*?^## /ms.exec(page);
const programs = [...section.matchAll(/^```(\w+)\n(.*?)\n```$/gms)];

async function run(language, code, url) {
  const [program, ...flags] = COMMANDS[language];
  const text = code.replaceAll("http://localhost:8080", url);
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  return (await promisify(execFile)(program, [...flags, text], { env })).stdout;
}

describe("the documented programs", () => {
  let server;
  const cutter = createServer((_, response) => response.write('["Q"]\n', () => response.destroy()));
  before(async () => {
    await once(cutter.listen(0, "127.0.0.1"), "listening");
    server = await startServer();
  });
  after(async () => {
    cutter.close();
    await server.stop();
  });

  it("are two in each language", () => {
    assert.equal(programs.map(([, language]) => language).join(), "js,js,python,python");
  });

  programs.forEach(([, language, code], index) => {
    it(`${language} program ${index} prints what it says`, async () => {
      const [, expected] = / (?:\/\/|#) (.*)$/.exec(code);
      assert.equal(await run(language, code, server.url), `${expected}\n`);
    });
    it(`${language} program ${index} fails on a cut answer`, async () => {
      const url = `http://127.0.0.1:${cutter.address().port}`;
      await assert.rejects(run(language, code, url), /IncompleteRead|terminated/);
    });
  });
});
