// Runs the lobby and the tables of a published site, and lends them the browser's network, database and workers.

import { trusted } from "../trusted.js";
import { database } from "./database.js";
import { SITE, startPython } from "./python.js";

/** @type {Worker | undefined} */
let thinker;
let isThinkerReady = false;
let lastThought = Promise.resolve();

/** The first call starts it. */
function hasThinker() {
  if (!thinker) {
    thinker = new Worker(trusted.createScriptURL(new URL("thinker.js", import.meta.url).href), { type: "module" });
    thinker.onmessage = () => (isThinkerReady = true);
  }
  return isThinkerReady;
}

/**
 * One job at a time. One that takes too long is ended with its worker, and gives nothing.
 * @param {{toJs: () => Uint8Array}} bytes
 * @param {number} seconds
 */
function think(bytes, seconds) {
  const job = bytes.toJs();
  const thought = lastThought.then(
    () =>
      new Promise((resolve) => {
        if (!thinker || !isThinkerReady) return resolve(undefined);
        const timer = setTimeout(() => {
          thinker?.terminate();
          [thinker, isThinkerReady] = [undefined, false];
          resolve(undefined);
        }, seconds * 1000);
        thinker.onmessage = ({ data }) => {
          clearTimeout(timer);
          resolve(data);
        };
        thinker.postMessage(job);
      }),
  );
  lastThought = thought;
  return thought;
}

/**
 * A worker may wait for the network, and the menu does.
 * @param {string} path
 */
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, SITE), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

try {
  const { engine, games } = await startPython();
  const post = (/** @type {string} */ text) => postMessage(text);
  const browser = { database, post, fetch: fetchNow, has_thinker: hasThinker, think };
  const receive = engine.start(browser, JSON.stringify(games));
  onmessage = ({ data }) => receive(data);
  postMessage({ ready: true });
} catch (error) {
  postMessage({ failure: String(error).trim().split("\n").at(-1) });
}
