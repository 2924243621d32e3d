// The examples in openapi.yaml fit their schemas, and the server agrees with them.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { startServer } from "./server.js";
import { assertFits, contentOf, exchange, operations } from "./spec.js";

/** A summary such as "GET /count?n=8" or "POST /grade [[0]]" names its example's request. */
const NAMED_REQUEST = /^((?:GET|POST) \S+)(?: (.+))?$/;

/** The examples of a parameter or a media type. */
function examplesOf({ schema, example, examples = {} }) {
  const all = example === undefined ? Object.values(examples) : [{ value: example }];
  return all.map((each) => ({ ...each, schema }));
}

const examples = operations.flatMap(({ parameters = [], requestBody = {}, responses }) => {
  const bodies = [requestBody, ...Object.values(responses)];
  const media = bodies.flatMap((body) => Object.values(contentOf(body)));
  return [...parameters, ...media].flatMap(examplesOf);
});

describe("examples", () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it("fit their schemas", () => {
    assert.ok(examples.length > 0);
    examples.forEach(({ schema, value }) => assertFits(schema, value));
  });

  const named = examples.filter(({ summary }) => summary);
  for (const [summary, value] of new Map(named.map((each) => [each.summary, each.value]))) {
    it(`${summary} is answered as shown`, async () => {
      const [, request, body] = NAMED_REQUEST.exec(summary);
      assert.deepEqual((await exchange(server, request, { body })).body, value);
    });
  }

  for (const { name, requestBody } of operations.filter((operation) => operation.requestBody)) {
    it(`of ${name} bodies are accepted`, async () => {
      for (const [type, media] of Object.entries(requestBody.content)) {
        for (const { value } of examplesOf(media)) {
          const body = typeof value === "string" ? value : JSON.stringify(value);
          const answer = await exchange(server, name, { body, headers: { "Content-Type": type } });
          assert.equal(answer.status, 200, body);
        }
      }
    });
  }
});
