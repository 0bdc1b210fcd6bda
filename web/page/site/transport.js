// The way to the engine on a published site, where it runs in a worker.

import { trusted } from "../trusted.js";

const worker = new Worker(trusted.createScriptURL(new URL("worker.js", import.meta.url).href), { type: "module" });
/** @type {Promise<{failure?: string}>} */
const started = new Promise((resolve) => {
  worker.onerror = (event) => resolve({ failure: event.message ?? "worker" });
  worker.onmessage = ({ data }) => resolve(data);
});

/**
 * @param {import("../connection.js").Listeners} listeners
 * @returns {(message: object) => void}
 */
export function openTransport({ opened, closed, received }) {
  // These words come before the catalogues, which the engine brings.
  const fail = (/** @type {string} */ detail) =>
    closed(`The game could not be started. Check the connection, and reload the page. (${detail})`);
  started.then(({ failure }) => {
    if (failure) return fail(failure);
    worker.onerror = (event) => fail(event.message ?? "worker");
    worker.onmessage = ({ data }) => received(JSON.parse(data));
    opened();
  });
  return (message) => worker.postMessage(JSON.stringify(message));
}
