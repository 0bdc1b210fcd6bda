// Runs the lobby and the tables of a published site, and lends them the browser's network, database and workers.

import { trusted } from "../trusted.js";
import { Store } from "./database.js";
import { fetchNow } from "./files.js";
import { startPython, WebAssemblyRefused } from "./python.js";

const KEEPING_PAUSE = 5000;
const rooms = new Store("linework", "rooms");
const files = new Store("linework-studio", "files");

/** @type {Worker | undefined} */
let thinker;
let isThinkerReady = false;
let thinkerStart = Promise.resolve(false);
let lastThought = Promise.resolve();

/** The first call starts it. */
function hasThinker() {
  if (!thinker) {
    const address = trusted.createScriptURL(new URL("thinker.js", import.meta.url).href);
    const worker = (thinker = new Worker(address, { type: "module" }));
    thinkerStart = new Promise((resolve) => {
      worker.onmessage = () => resolve((isThinkerReady = true));
      worker.onerror = () => resolve(false);
    });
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

try {
  const { engine, site, keepBytecode } = await startPython();
  const post = (/** @type {number} */ page, /** @type {string} */ text) => postMessage({ page, text });
  const thinking = { has_thinker: hasThinker, started_thinker: () => thinkerStart, think };
  const receive = engine.start({ rooms, files, post, fetch: fetchNow, ...thinking }, JSON.stringify(site));
  onmessage = ({ data }) => receive(data.page, data.text);
  postMessage({ ready: true });
  setInterval(keepBytecode, KEEPING_PAUSE); // a first hint or bot brings more modules
} catch (error) {
  postMessage({ failure: String(error).trim().split("\n").at(-1), isRefused: error instanceof WebAssemblyRefused });
}
