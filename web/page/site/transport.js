// The way to the engine on a published site, where it runs in a worker.

import { trusted } from "../trusted.js";

/**
 * @param {import("../connection.js").Listeners} listeners
 * @returns {(message: object) => void}
 */
export function openTransport({ opened, closed, received }) {
  // These words come before the catalogues, which the engine brings.
  const fail = (/** @type {string} */ detail) =>
    closed(`The game could not be started. Check the connection, and reload the page. (${detail})`);
  const worker = new Worker(trusted.createScriptURL(new URL("worker.js", import.meta.url).href), { type: "module" });
  worker.onerror = (event) => fail(event.message ?? "worker");
  worker.onmessage = ({ data }) => {
    if (typeof data === "string") received(JSON.parse(data));
    else if (data.failure) fail(data.failure);
    else opened();
  };
  return (message) => worker.postMessage(JSON.stringify(message));
}
