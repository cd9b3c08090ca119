// Calling an operation: over HTTP with `gridwright serve`, or in a worker on the site.

import { byId } from "./elements.js";
import { form, say } from "./language.js";

const SILENCE = 200_000; // milliseconds with no word, after which the work is taken for dead
const GRACE = 4000; // for work that nobody wants any more to end by itself

/** @typedef {{signal?: AbortSignal, progress?: (done: number, total: number) => void}} Watch */

export class Refusal extends Error {
  /** @param {{plain: string, option?: string, fixes?: Fix[], canRetry?: boolean}} about */
  constructor({ plain, option = "", fixes = [], canRetry = false }) {
    super(plain);
    this.option = option;
    this.fixes = fixes;
    this.canRetry = canRetry;
  }
}

/** @param {unknown} error */
export const wasStopped = (error) => error instanceof DOMException && error.name === "AbortError";

/** @type {(name: string, body: string, heard: (line: string) => void, signal: AbortSignal) => Promise<void>} */
async function overHttp(name, body, heard, signal) {
  const lost = () => {
    throw signal.aborted ? signal.reason : new Refusal({ plain: say("serverGone"), canRetry: true });
  };
  const reply = await fetch(`api/page/${name}`, { method: "POST", body, signal }).catch(lost);
  if (!reply.ok || !reply.body) throw new Refusal({ plain: say(reply.status === 413 ? "tooBig" : "serverGone") });
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read().catch(lost); !part.done; part = await reader.read().catch(lost)) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    lines.forEach(heard);
  }
}

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, {message: object, heard: (line: string) => void, end: (error?: unknown) => void, isWanted: boolean}>} */
const calls = new Map();
let lastCall = 0;
let running = 0;
let lastHeard = 0;

/** A new worker takes over every call that is still wanted, but for one that the old one died of. */
function restart(died = false) {
  worker?.terminate();
  worker = null;
  for (const [id, call] of calls) {
    if (!call.isWanted || (died && (id === running || !running))) {
      calls.delete(id);
      call.end(new Refusal({ plain: say("workerGone"), canRetry: true }));
    }
  }
  running = 0;
  for (const call of calls.values()) started().postMessage(call.message);
}

export function started() {
  if (worker) return worker;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => restart(true);
  worker.onmessage = ({ data }) => {
    lastHeard = Date.now();
    if (data.died) return restart(true);
    if (data.isStocked) return navigator.serviceWorker?.register("offline.js").catch(() => {});
    if ("loading" in data) return showLoading(data.loading);
    const call = calls.get(data.id);
    running = data.isRunning ? data.id : 0;
    if (data.line) call?.heard(data.line);
    if (data.isDone) {
      calls.delete(data.id);
      call?.end(data.isOffline && new Refusal({ plain: say("offline"), canRetry: true }));
    }
  };
  return worker;
}

/** @param {{part: string, done: number, total: number} | null} loading */
function showLoading(loading) {
  const [text, bar] = byId("loading").children;
  byId("loading").hidden = !loading;
  if (!loading) return;
  text.textContent = say(`loading.${loading.part}`, (loading.total / 1e6).toFixed(1));
  Object.assign(bar, { max: loading.total, value: loading.done });
}

/** @type {typeof overHttp} */
function inWorker(name, body, heard, signal) {
  return new Promise((resolve, reject) => {
    const id = ++lastCall;
    const end = (/** @type {unknown} */ error) => (error ? reject(error) : resolve());
    const call = { message: { id, name, body }, heard, end, isWanted: true };
    calls.set(id, call);
    signal.addEventListener("abort", () => {
      reject(signal.reason);
      call.isWanted = false;
      worker?.postMessage({ id, isDropped: true });
      // Python cannot be interrupted, so long work is stopped by stopping its worker.
      setTimeout(() => calls.has(id) && running === id && restart(), name.match(/book|set/) ? 0 : GRACE);
    });
    started().postMessage(call.message);
  });
}

/**
 * @param {string} name @param {object} request @param {Watch} watch
 * @returns {Promise<any>}
 */
export async function ask(name, request, { signal, progress } = {}) {
  const silent = new AbortController();
  let last = Date.now();
  const watch = setInterval(() => {
    if (Date.now() - Math.max(last, lastHeard) < SILENCE) return;
    silent.abort(new Refusal({ plain: say("workerGone"), canRetry: true }));
    restart(true);
  }, 5000);
  /** @type {{reply?: unknown, error?: ConstructorParameters<typeof Refusal>[0]}} */
  let outcome = { error: { plain: say("serverGone"), canRetry: true } };
  const heard = (/** @type {string} */ line) => {
    const message = JSON.parse(line);
    last = Date.now();
    if ("total" in message) progress?.(message.done, message.total);
    else outcome = message;
  };
  const body = JSON.stringify(request, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
  try {
    signal?.throwIfAborted();
    await (form.inWorker ? inWorker : overHttp)(name, body, heard, AbortSignal.any([silent.signal, ...(signal ? [signal] : [])]));
  } finally {
    clearInterval(watch);
  }
  if (outcome.error) throw new Refusal(outcome.error);
  return outcome.reply;
}
