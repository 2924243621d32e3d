// The parts of an OpenAPI document, as text and lists.

import { html } from "./dom.js";
import { number } from "./words.js";

/**
 * @typedef {{description?: string, type?: string | string[], const?: unknown, enum?: unknown[],
 *   default?: unknown, minimum?: number, maximum?: number, required?: string[],
 *   properties?: Record<string, Schema>, items?: Schema,
 *   allOf?: Schema[], oneOf?: Schema[], anyOf?: Schema[]}} Schema
 * @typedef {{schema: Schema, example?: unknown,
 *   examples?: Record<string, {summary: string, value: unknown}>}} Media
 * @typedef {{description?: string, content?: Record<string, Media>,
 *   "x-other-content"?: Record<string, Media>, headers?: Record<string, Parameter>}} Message
 * @typedef {Media & {name: string, description?: string, required?: boolean}} Parameter
 * @typedef {{operationId: string, tags: string[], summary: string, description?: string,
 *   parameters?: Parameter[], requestBody?: Message, responses: Record<string, Message>}} Operation
 * @typedef {{info: {summary: string, description: string, version: string},
 *   tags: {name: string, description: string}[],
 *   paths: Record<string, Record<string, Operation>>}} Spec
 */

/** With each `$ref` filled in. @type {(text: string) => Spec} */
export function readSpec(text) {
  /** @type {(part: any, key: string) => any} */
  const child = (part, key) => part[key];
  const root = JSON.parse(text);
  /** @type {(key: string, value: any) => unknown} */
  const fillIn = (_, value) => {
    const target = value?.$ref?.split("/").slice(1).reduce(child, root);
    return target ? { ...JSON.parse(JSON.stringify(target), fillIn), ...value } : value;
  };
  return JSON.parse(text, fillIn);
}

/** @param {string} text */
function inline(text) {
  return text.split(/`(.+?)`|\*(.+?)\*/s).flatMap((part, i) => {
    const tag = /** @type {const} */ (["span", "code", "em"])[i % 3];
    return part ? html(tag, {}, part) : [];
  });
}

/** The Markdown that the spec uses: paragraphs, lists, code and emphasis. */
export function prose(text = "") {
  return text
    .split("\n\n")
    .filter(Boolean)
    .map((block) => {
      const items = block.split(/^- /m).map(inline);
      return block.startsWith("- ")
        ? html("ul", {}, ...items.slice(1).map((item) => html("li", {}, ...item)))
        : html("p", {}, ...inline(block));
    });
}

/** As in "[integer] | null". @type {(schema: Schema) => string} */
function typeName(schema) {
  const choices = (schema.oneOf ?? schema.anyOf ?? schema.allOf)?.map(typeName);
  const values = "const" in schema ? [schema.const] : schema.enum;
  const types = [schema.type ?? "anything"]
    .flat()
    .map((type) => (type === "array" ? `[${typeName(schema.items ?? {})}]` : type));
  return [...new Set(choices ?? values ?? types)].join(" | ");
}

/** A name with its type, range and default. @type {(name: string, schema: Schema, required?: boolean) => HTMLElement[]} */
export function signature(name, schema, required) {
  const facts = [
    typeName(schema),
    schema.minimum !== undefined && `from ${number(schema.minimum)}`,
    schema.maximum !== undefined && `up to ${number(schema.maximum)}`,
    schema.default !== undefined && `default ${schema.default}`,
    required && "required",
  ];
  const remark = html("span", { class: "remark" }, ` ${facts.filter(Boolean).join(", ")}`);
  return [html("b", {}, name), remark];
}

/** A list of fields for each kind of object in `schema`. @type {(schema: Schema) => HTMLElement[]} */
function fields({ properties, required = [], items, allOf = [], oneOf = [], anyOf = [] }) {
  const rows = Object.entries(properties ?? {}).map(([name, field]) => {
    const heading = signature(name, field, required.includes(name));
    return html("li", {}, ...heading, ...prose(field.description), ...fields(field));
  });
  const inner = [items ?? [], allOf, oneOf, anyOf]
    .flat()
    .flatMap((part) =>
      part.properties ? [...prose(part.description), ...fields(part)] : fields(part),
    );
  return properties ? [html("ul", { class: "fields" }, ...rows), ...inner] : inner;
}

/** @type {(message: Message) => Record<string, Media>} */
export const contentOf = (message) => ({ ...message.content, ...message["x-other-content"] });

/** @type {(example: unknown) => string} */
export const spell = (example) =>
  typeof example === "object" ? JSON.stringify(example) : `${example ?? ""}`;

/** The headers, fields and examples of a body or a response. @param {Message} message */
export function describe(message) {
  const headers = Object.entries(message.headers ?? {}).map(([name, header]) =>
    html("div", {}, html("b", {}, `${name} header`), ...prose(header.description)),
  );
  const bodies = Object.entries(contentOf(message)).map(([type, { schema, example, examples }]) => {
    const named = Object.values(examples ?? {}).map(
      ({ summary, value }) => `${summary}\n${spell(value)}`,
    );
    const shown = [spell(example), ...named].filter(Boolean).map((text) => html("pre", {}, text));
    return html("div", {}, ...signature(type, schema), ...fields(schema), ...shown);
  });
  return [...bodies, ...headers];
}
