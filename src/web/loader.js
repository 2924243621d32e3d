// A loader does one load at a time. Starting the next aborts the requests of the last, so the
// server stops computing and a late answer never reaches the screen.

import { fetchText, lastEvent, objectWith, Problem, readAnswer, urlOf } from "./api.js";
import { CurlLine } from "./curl.js";
import { markStale } from "./dom.js";
import { clearFailure, showFailure } from "./notices.js";

/** @typedef {import("./address.js").Parameters} Parameters */

/** A longer URL could pass a proxy's limit, so its parameters are posted as a form instead. */
const LONGEST_URL = 1500;

/** The requests of one load. Each rejects once that load is aborted. */
export class Client {
  #signal;
  #curlLine;

  /**
   * @param {AbortSignal} signal
   * @param {CurlLine} curlLine
   */
  constructor(signal, curlLine) {
    this.#signal = signal;
    this.#curlLine = curlLine;
  }

  /**
   * @template {keyof Answers} Route
   * @param {Route} route
   * @param {Parameters} parameters
   * @param {string} [body] Makes it a POST.
   * @returns {Promise<Answers[Route]>}
   */
  async ask(route, parameters, body) {
    const url = urlOf(route, parameters);
    const asForm = url.length > LONGEST_URL && body === undefined;
    const [target, sent] = asForm ? url.split("?") : [url, body];
    const fetchAnswer = () => fetchText(route, target, { body: sent, signal: this.#signal });
    return readAnswer(route, await this.#withCurlLine(url, body, fetchAnswer));
  }

  /**
   * @param {Parameters} parameters
   * @param {(done: number) => void} onProgress
   */
  async count(parameters, onProgress) {
    const url = urlOf("count", parameters);
    const options = { headers: { Accept: "text/event-stream" }, signal: this.#signal };
    const fetchResult = async () => {
      const stream = await fetchText("count", url, options, (textSoFar) => {
        const progress = objectWith(lastEvent(textSoFar).data, "done");
        if (progress) {
          onProgress(progress.done);
        }
      });
      const { name, data } = lastEvent(stream);
      if (name === "problem" || name === "progress") {
        throw new Problem(objectWith(data, "detail") ?? { detail: "The count was cut short." });
      }
      return data;
    };
    return readAnswer("count", await this.#withCurlLine(url, undefined, fetchResult));
  }

  /**
   * @param {string} url
   * @param {string | undefined} body
   * @param {() => Promise<string>} fetchAnswer
   */
  async #withCurlLine(url, body, fetchAnswer) {
    this.#signal.throwIfAborted();
    this.#curlLine.show(url, body);
    try {
      const text = await fetchAnswer();
      this.#curlLine.answer(text);
      return text;
    } catch (error) {
      if (error instanceof Problem && !this.#signal.aborted) {
        this.#curlLine.answer(error.message);
      }
      throw error;
    }
  }
}

export class Loader {
  curlLine = new CurlLine();
  #controller = new AbortController();
  #replaced;

  /** @param {HTMLElement[]} replaced What a load replaces. It is marked stale meanwhile. */
  constructor(...replaced) {
    this.#replaced = replaced;
  }

  /**
   * @param {(client: Client) => Promise<void>} load
   * @param {() => void} [onFailure] Takes down whatever would mislead without the answer.
   */
  async run(load, onFailure) {
    this.#abort();
    const { signal } = this.#controller;
    markStale(this.#replaced, true);
    try {
      await load(new Client(signal, this.curlLine));
    } catch (error) {
      if (signal.aborted) {
        return;
      }
      if (!(error instanceof Problem)) {
        throw error;
      }
      showFailure(this, error, () => this.run(load, onFailure));
      onFailure?.();
    } finally {
      if (!signal.aborted) {
        markStale(this.#replaced, false);
      }
    }
  }

  stop() {
    this.#abort();
    markStale(this.#replaced, false);
    this.curlLine.hide();
  }

  #abort() {
    this.#controller.abort();
    this.#controller = new AbortController();
    clearFailure(this);
  }
}

/**
 * The answer to `request`, or the problem if the service refused it.
 * @template Answer
 * @param {Promise<Answer>} request
 */
export function orRefusal(request) {
  return request.catch((error) => {
    if (error instanceof Problem && error.isRefusal) {
      return error;
    }
    throw error;
  });
}
