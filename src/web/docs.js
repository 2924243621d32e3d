// The API reference, drawn from the server's own spec.

import { exampleForm } from "./docs-example.js";
import { describe, prose, readSpec } from "./docs-spec.js";
import { element, html } from "./dom.js";

/** @type {(lead: string, rest: string, ...content: HTMLElement[]) => HTMLElement} */
function fold(lead, rest, ...content) {
  const words = prose(rest).flatMap((paragraph) => [...paragraph.childNodes]);
  const title = [html("b", {}, lead), " ", ...words];
  return content.length > 0
    ? html("details", {}, html("summary", {}, ...title), ...content)
    : html("p", { class: "leaf" }, ...title);
}

/** @type {(method: string, path: string, operation: import("./docs-spec.js").Operation) => HTMLElement} */
function route(method, path, operation) {
  const { operationId, summary, description, requestBody, responses } = operation;
  const section = fold(
    `${method} ${path}`,
    summary,
    ...prose(description),
    ...(requestBody ? [fold("Body", "Its types and fields", ...describe(requestBody))] : []),
    exampleForm(method, path, operation),
    html("h3", {}, "Answers and errors"),
    ...Object.entries(responses).map(([status, response]) =>
      fold(status, response.description ?? "", ...describe(response)),
    ),
  );
  section.id = operationId;
  section.firstChild?.addEventListener("click", () =>
    history.replaceState(null, "", `#${operationId}`),
  );
  return section;
}

function openLinked() {
  const section = document.getElementById(location.hash.slice(1));
  section?.setAttribute("open", "");
  section?.scrollIntoView();
}

const { info, tags, paths } = readSpec(await (await fetch("openapi.json")).text());

/** @param {string} tag */
function routesOf(tag) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => operation.tags.includes(tag))
      .map(([method, operation]) => route(method.toUpperCase(), path, operation)),
  );
}

element("reference").replaceChildren(
  ...prose(`${info.summary} This is version ${info.version}.`),
  fold("Every route", "How boards, names and values are written", ...prose(info.description)),
  ...tags.flatMap(({ name, description }) => [
    html("h2", {}, name),
    ...prose(description),
    ...routesOf(name),
  ]),
);
addEventListener("hashchange", openLinked);
openLinked();
