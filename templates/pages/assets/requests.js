// Talks to the judge for the private page.
/* exported Refused, Requests */
"use strict";

/** An answer in which the judge says what is wrong. */
class Refused extends Error {
  /**
   * @param {string} message
   * @param {boolean} isFinal Asking again would not help.
   */
  constructor(message, isFinal) {
    super(message);
    this.isFinal = isFinal;
  }
}

/**
 * @typedef {object} Job
 * @property {() => Promise<void>} exchange Makes one request, and shows its answer.
 * @property {() => void} [prepare] Is done before that, and not again if it is retried.
 */

/** Requests go one at a time, as each starts from the answer to the last. */
class Requests {
  /** In milliseconds, and longer than the judge takes to say that it is busy. */
  static patience = 30_000;

  /** @type {Job[]} The first is under way. */
  #jobs = [];
  /** @type {Job | undefined} */
  #failed;

  /**
   * @param {HTMLElement} region Is marked busy while any request waits.
   * @param {(error: unknown) => void} complain
   */
  constructor(region, complain) {
    this.region = region;
    this.complain = complain;
  }

  /** How many are under way or yet to go. */
  get waiting() {
    return this.#jobs.length;
  }

  /**
   * @param {Job["exchange"]} exchange
   * @param {Job["prepare"]} [prepare]
   */
  add(exchange, prepare) {
    this.#failed = undefined;
    if (this.#jobs.push({ exchange, prepare }) === 1) this.#work();
  }

  /** Makes again the request that failed, unless another has been made since. */
  retry() {
    if (this.#failed) this.add(this.#failed.exchange);
  }

  async #work() {
    this.region.setAttribute("aria-busy", "true");
    try {
      for (; this.#jobs.length > 0; this.#jobs.shift()) {
        this.#jobs[0].prepare?.();
        await this.#jobs[0].exchange();
      }
    } catch (error) {
      // The clicks behind a lost one would mean something else without it, so they are dropped.
      [this.#failed] = this.#jobs.splice(0);
      this.complain(error);
    }
    this.region.setAttribute("aria-busy", "false");
  }

  /**
   * @param {string} address
   * @param {URLSearchParams} body
   * @returns {Promise<Document>}
   */
  static async post(address, body) {
    const response = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(Requests.patience) });
    const text = await response.text();
    if (response.ok) return new DOMParser().parseFromString(text, "text/html");
    // The judge's own words are plain text, and a proxy's are a page.
    const isFromJudge = response.headers.get("Content-Type")?.startsWith("text/plain");
    throw isFromJudge ? new Refused(text, response.status === 404) : new Error(response.statusText);
  }
}
