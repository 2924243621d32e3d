// The server's real answers fit openapi.yaml.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { startServer } from "./server.js";
import { assertDescribes, assertFits, exchange, operations, spec, SPEC_FILE } from "./spec.js";

const EVENTS = { Accept: "text/event-stream" };
const LONGEST_BODY = 8 << 20;

/** One answer of each shape that the spec's examples do not show. */
const SHAPES = [
  "/solve?n=1",
  "/solve?n=3",
  "/solve?n=20&limit=2",
  "/solve?n=8&unique&offset=3&solver=fast",
  "/solve?n=8&after=0,4&blocked=1:1&solver=classic",
  "/solve?n=5&format=ndjson",
  "/solve?n=5&format=text",
  "/hint?board=1,-1,-1,-1&base=0",
  "/find?n=101&seed=9007199254740991",
  "/trace?n=5",
  "/trace?n=6&algorithm=fewest_cells",
  "/trace?n=4&algorithm=min_conflicts",
  "/trace?n=3&algorithm=min_conflicts&seed=1&max_moves=2",
  "/solve?regions=AABB/AABB/CCDD/CCDD&limit=1",
  "/count?n=8&diagonals=touching",
  "/puzzle?kind=chess&difficulty=easy",
  "/explain?regions=ABBCC/AABBC/ADDBB/ADDDD/AADEE",
  "/explain?n=6&queens=0:1&marks=5:5",
  "/explain?n=3",
  "/validate?regions=AAA/BBA/CCC&queens=0:0,1:2&blocked=0:0",
  "/validate?board=1Q2/3Q/Q3/2Q1",
  "/validate?board=2413",
  "/validate?board=b4+d3+a2+c1",
  "/validate?board=.Q../...Q/Q.../..Q.",
  "/validate?n=4&queens=0:0,0:1,1:0",
  `/validate?board=${Array(20).fill(0)}`,
];

/** For each status, a request that any operation which lists the status answers with it. */
const PROVOCATIONS = {
  200: (operation) => {
    return operation.requestBody ? { body: '{"n":7}' } : { query: plainQuery(operation) };
  },
  204: () => ({ query: "n=4", headers: { ...EVENTS, "Last-Event-ID": "end" } }),
  400: () => ({ query: "n=0" }),
  413: () => ({ body: " ".repeat(LONGEST_BODY + 1) }),
  422: () => ({ query: "n=2000000" }),
};

/** The smallest puzzles are larger, and only a seed makes one cacheable. */
function plainQuery({ path, parameters }) {
  return path === "/puzzle" ? "n=7&seed=1" : parameters ? "n=4" : "";
}

let server;

function testStatuses(operation) {
  for (const status of Object.keys(PROVOCATIONS).filter((key) => key in operation.responses)) {
    it(`${operation.name} answers ${status}`, async () => {
      const { query = "", ...options } = PROVOCATIONS[status](operation);
      if (operation.path === "/grade" && status !== "413") {
        options.body = "[[1,3,0,2],[2,0,3,1]]";
      }
      const answer = await exchange(server, `${operation.name}?${query}`, options);
      assert.equal(answer.status, Number(status));
    });
  }
  if (304 in operation.responses) {
    it(`${operation.name} answers 304`, async () => {
      const request = `${operation.name}?${plainQuery(operation)}`;
      const headers = { "If-None-Match": (await exchange(server, request)).headers.get("ETag") };
      assert.equal((await exchange(server, request, { headers })).status, 304);
    });
  }
}

describe("answers", () => {
  before(async () => (server = await startServer()));
  after(() => server.stop());

  operations.forEach(testStatuses);

  it("of every shape fit", async () => {
    for (const target of SHAPES) {
      assert.equal((await exchange(server, `GET ${target}`)).status, 200, target);
    }
  });

  it("with a hard puzzle's chains fit", async () => {
    const { puzzle } = (await exchange(server, "GET /puzzle?difficulty=hard&seed=1")).body;
    const { body } = await exchange(server, "POST /explain", { body: JSON.stringify(puzzle) });
    assert.ok(body.steps.some((step) => step.chain));
  });

  it("of /grade fit for every kind of list", async () => {
    const lists = { "n=3": "[]", "expect=one": "2413", "expect=unique": "1 3 0 2\n2 0 3 1\n1 3\n" };
    for (const [query, body] of Object.entries(lists)) {
      assert.equal((await exchange(server, `POST /grade?${query}`, { body })).status, 200, body);
    }
  });

  it("of /solve are bodies for /grade", async () => {
    const { body: list } = await exchange(server, "GET /solve?n=6");
    assertFits(spec.paths["/grade"].post.requestBody.content["application/json"].schema, list);
    const { body } = await exchange(server, "POST /grade", { body: JSON.stringify(list) });
    assert.equal(body.correct, true);
  });

  it("of a count's events end with a count", async () => {
    const { body } = await exchange(server, "GET /count?n=8", { headers: EVENTS });
    assertFits(spec.components.schemas.Count, JSON.parse(/result\n.*\ndata: (.*)/.exec(body)[1]));
  });

  it("to every listed parameter know its name", async () => {
    for (const { name, parameters = [] } of operations) {
      for (const parameter of parameters) {
        const { body } = await exchange(server, `${name}?${parameter.name}=1`);
        assert.notEqual(body.code, "unknown_parameter", `${name} ${parameter.name}`);
      }
    }
  });

  it("to other paths and methods are problems", async () => {
    const problem = spec.components.responses.BadRequest;
    const lost = await assertDescribes(problem, await fetch(`${server.url}/queens`));
    const refused = await assertDescribes(problem, await fetch(`${server.url}/grade`));
    assert.deepEqual([lost.status, refused.status], [404, 405]);
  });

  it("hold the spec itself, and its version", async () => {
    const { body } = await exchange(server, "GET /openapi.yaml");
    assert.equal(body, readFileSync(SPEC_FILE, "utf8"));
    assert.equal((await exchange(server, "GET /healthz")).body.version, spec.info.version);
  });

  it("past the time limit are 503", async (t) => {
    const hurried = await startServer("--time-limit", "1", "--max-count", "23", "--threads", "1");
    t.after(hurried.stop);
    const { status, body } = await exchange(hurried, "GET /count?n=23");
    assert.deepEqual([status, body.code], [503, "time_limit"]);
  });
});
