// An operation's parameters as a form, which sends the request and shows how the answer starts.

import { copyText } from "./clipboard.js";
import { command } from "./curl.js";
import { contentOf, prose, signature, spell } from "./docs-spec.js";
import { html, onPress } from "./dom.js";
import { number } from "./words.js";

/** @typedef {import("./docs-spec.js").Operation} Operation */

/** An answer can run to gigabytes. */
const MOST_SHOWN = 20_000;
const EVENTS = "text/event-stream";
const TYPED_AS_IS = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/**
 * @param {import("./docs-spec.js").Parameter} parameter
 * @param {string} value
 */
function parameterRow({ name, schema, description, required }, value) {
  const choices = schema.type === "boolean" ? [true, false] : schema.enum;
  const inputmode = schema.type === "integer" ? "numeric" : "text";
  const field = choices
    ? html("select", {}, ...["", ...choices].map((choice) => html("option", {}, `${choice}`)))
    : html("input", { inputmode, ...TYPED_AS_IS });
  Object.assign(field, { name, value, ariaLabel: name });
  const heading = html("div", {}, ...signature(name, schema, required));
  return html("div", { class: "parameter" }, heading, field, ...prose(description));
}

/**
 * Shows the answer as it arrives, and hangs up once there is enough of it.
 * @param {Response} response
 * @param {HTMLElement} output
 * @returns {Promise<boolean>} Whether that was all of it.
 */
async function showStart(response, output) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    text += part.value;
    output.textContent = text.slice(0, MOST_SHOWN);
    if (text.length > MOST_SHOWN) {
      await reader?.cancel();
      return false;
    }
  }
  return true;
}

/** @type {(method: string, path: string, operation: Operation) => HTMLElement} */
export function exampleForm(method, path, { parameters = [], requestBody, responses }) {
  const { example } = Object.values(requestBody?.content ?? {})[0] ?? {};
  const body = requestBody && html("textarea", { rows: 3, ...TYPED_AS_IS }, spell(example));
  const events = html("input", { type: "checkbox" });
  const run = html("button", { class: "primary" }, "Run");
  const copy = html("button", { type: "button" }, "Copy curl");
  const curl = html("pre");
  const status = html("p", { role: "status" });
  const result = html("div");
  const form = html(
    "form",
    {},
    body ? html("label", { class: "body" }, html("b", {}, "Body"), body) : "",
    EVENTS in contentOf(responses[200])
      ? html("label", { class: "switch" }, events, `Accept: ${EVENTS}`)
      : "",
    curl,
    html("div", { class: "row" }, run, copy, status),
    result,
    // A body is a whole example by itself.
    ...parameters.map((one) => parameterRow(one, body ? "" : spell(one.example))),
  );
  /** @type {AbortController | undefined} */
  let running;

  function target() {
    const url = new URL(`.${path}`, location.href);
    new FormData(form).forEach((value, name) => value && url.searchParams.set(name, `${value}`));
    return url.href.replace(/%3A|%2C|%2F/g, decodeURIComponent);
  }

  function showCurl() {
    const accept = events.checked ? ` -H 'Accept: ${EVENTS}'` : "";
    curl.textContent = command(target(), body?.value) + accept;
  }

  /** @param {AbortSignal} signal */
  async function send(signal) {
    const output = html("pre", { class: "answer", tabindex: 0 });
    const headers = { Accept: events.checked ? EVENTS : "*/*" };
    const response = await fetch(target(), { method, body: body?.value, headers, signal });
    const type = response.headers.get("Content-Type");
    const isPicture = method === "GET" && type?.startsWith("image/");
    result.append(isPicture ? html("img", { src: response.url, alt: "The answer" }) : "", output);
    const cut = (await showStart(response, output))
      ? ""
      : `, cut at ${number(MOST_SHOWN)} characters`;
    return `${response.status} ${type}${cut}`;
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (running) {
      running.abort();
      return;
    }
    const { signal } = (running = new AbortController());
    run.textContent = "Stop";
    status.textContent = "Waiting…";
    result.replaceChildren();
    curl.scrollIntoView({ block: "nearest" });
    const failed = () =>
      signal.aborted ? "Stopped." : "The server cannot be reached, or its answer was cut short.";
    status.textContent = await send(signal).catch(failed);
    run.textContent = "Run";
    running = undefined;
  });
  form.addEventListener("input", showCurl);
  onPress(copy, () => copyText(copy, curl.textContent ?? ""));
  showCurl();
  return form;
}
