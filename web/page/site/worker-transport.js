// The way to the engine on a published site, where it runs in a worker.

import { trusted } from "../trusted.js";

// These words come before the catalogues, which the engine brings.
const NOT_STARTED = "The game could not be started. Check the connection, and reload the page.";
const REFUSED =
  "This browser refuses the WebAssembly that the game runs on. Update the browser, or switch off its " +
  "Lockdown Mode or extra security for this site, or use another browser.";

/** @typedef {{worker: Worker, started: Promise<{failure?: string, isRefused?: boolean}>, pages: number}} Engine */

/** Each site has its own key, since several may share a host. */
const ENGINE = Symbol.for(`linework:${import.meta.url}`);
const engine = engineOfOuterPage() ?? startEngine();
const page = engine.pages++;

/** @returns {Engine | undefined} The studio shows its trial game in a frame, which must use the studio's engine. */
function engineOfOuterPage() {
  try {
    return Reflect.get(parent, ENGINE);
  } catch {
    return undefined; // the outer page is another host's
  }
}

/** @returns {Engine} */
function startEngine() {
  const worker = new Worker(trusted.createScriptURL(new URL("worker.js", import.meta.url).href), { type: "module" });
  const started = new Promise((resolve) => {
    worker.onerror = (event) => resolve({ failure: event.message ?? "worker" });
    worker.onmessage = ({ data }) => resolve(data);
  });
  const made = { worker, started, pages: 0 };
  Reflect.set(window, ENGINE, made);
  return made;
}

/**
 * @param {import("../connection.js").Listeners} listeners
 * @returns {(message: object) => void}
 */
export function openTransport({ opened, closed, received }) {
  const { worker, started } = engine;
  const send = (/** @type {string} */ text) => worker.postMessage({ page, text });
  started.then(({ failure, isRefused }) => {
    if (failure) return closed(`${isRefused ? REFUSED : NOT_STARTED} (${failure})`);
    const hear = (/** @type {MessageEvent} */ { data }) => data.page === page && received(JSON.parse(data.text));
    worker.addEventListener("message", hear);
    if (page === 0) worker.onerror = (event) => closed(`${NOT_STARTED} (${event.message ?? "worker"})`);
    addEventListener("pagehide", ({ persisted }) => {
      if (persisted) return;
      worker.removeEventListener("message", hear);
      send("");
    });
    opened();
  });
  return (message) => send(JSON.stringify(message));
}
