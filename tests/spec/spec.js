// openapi.yaml, and checks of values and answers against it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import YAML from "yaml";

export const SPEC_FILE = new URL("../../openapi.yaml", import.meta.url);

const source = YAML.parse(readFileSync(SPEC_FILE, "utf8"));

function dereferenced(node) {
  if (typeof node !== "object" || node === null) {
    return node;
  }
  if (node.$ref) {
    const keys = node.$ref.split("/").slice(1);
    return dereferenced(keys.reduce((parent, key) => parent[key], source));
  }
  const entries = Object.entries(node).map(([key, value]) => [key, dereferenced(value)]);
  return Array.isArray(node) ? node.map(dereferenced) : Object.fromEntries(entries);
}

export const spec = dereferenced(source);

export const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
    name: `${method.toUpperCase()} ${path}`,
  })),
);

const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, formats: { int64: true } });

export function assertFits(schema, value) {
  assert.ok(ajv.validate(schema, value), `${ajv.errorsText()} in ${JSON.stringify(value)}`);
}

/** Clients must allow new fields, so the schemas do; but the server may send none unlisted. */
function assertDocumented(schema, value) {
  if (schema.allOf) {
    const properties = Object.assign({}, ...schema.allOf.map((part) => part.properties));
    assertDocumented({ properties }, value);
  } else if (schema.items && Array.isArray(value)) {
    value.forEach((item) => assertDocumented(schema.items, item));
  } else if (schema.properties) {
    for (const [name, field] of Object.entries(value)) {
      assert.ok(schema.properties[name], `The field "${name}" is not in the spec.`);
      assertDocumented(schema.properties[name], field);
    }
  }
}

/** Every media type of a request body or a response. */
export function contentOf(described) {
  return { ...described.content, ...described["x-other-content"] };
}

/** Checks a response against a Response Object of the spec, and resolves to its body. */
export async function assertDescribes(described, response) {
  const text = await response.text();
  assert.ok(described, `Status ${response.status} is not in the spec: ${text}`);
  if (!described.content) {
    assert.equal(text, "");
    return undefined;
  }
  const [type] = response.headers.get("Content-Type").split(";");
  const media = contentOf(described)[type];
  assert.ok(media, `${type} is not in the spec.`);
  const body = /[/+]json$/.test(type) ? JSON.parse(text) : text;
  assertFits(media.schema, body);
  assertDocumented(media.schema, body);
  assert.ok(response.ok || body.status === response.status, text);
  return body;
}

/** Sends "METHOD /path?query", and checks the answer against that operation. */
export async function exchange(server, request, options = {}) {
  const [method, target] = request.split(" ");
  const response = await fetch(server.url + target, { method, ...options });
  const { responses } = spec.paths[target.split("?")[0]][method.toLowerCase()];
  const body = await assertDescribes(responses[response.status], response);
  return { status: response.status, headers: response.headers, body };
}
