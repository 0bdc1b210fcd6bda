// Starts Python, with Linework's engine in it.

import { Store } from "./database.js";
import { fetched, SITE } from "./files.js";

const compiled = new Store("linework-bytecode", "bytecode");

/** The browser will not run Python's WebAssembly. */
export class WebAssemblyRefused extends Error {}

/**
 * `engine` is the module web/site/engine.py, and `bytecode` comes from start_up.py beside it.
 * @param {object} [settings] for Pyodide
 * @returns {Promise<{engine: any, site: {games: object[], studio: object | null}, bytecode: any, keepBytecode: () => void}>}
 */
export async function startPython(settings = {}) {
  const site = await (await fetched("site.json", "no-cache")).json();
  const indexURL = new URL(site.pyodide, SITE).href;
  const packed = bytecodeFor(site);
  /** @type {(files: any, folders: {sitePackages: string}) => Promise<void>} */
  const fsInit = async (files, { sitePackages }) => {
    files.writeFile(`${sitePackages}/sitecustomize.py`, site.start_up);
    files.writeFile(`${sitePackages}/sitecustomize.py.bytecode`, await packed);
  };
  const [pyodide, archive] = await Promise.all([
    Promise.race([refusalOfWebAssembly(), loadPyodide(indexURL, { fsInit, ...settings })]),
    fetched(site.engine).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip");
  const { bytecode } = pyodide.pyimport("sitecustomize");

  function keepBytecode() {
    if (!bytecode.has_grown) return;
    const bytes = bytecode.pack();
    compiled.put("latest", { engine: site.engine, packed: bytes.toJs() });
    bytes.destroy();
  }

  const engine = pyodide.pyimport("linework.web.site.engine");
  return { engine, site: { games: site.games, studio: site.studio }, bytecode, keepBytecode };
}

/**
 * @param {string} indexURL
 * @param {object} settings
 */
async function loadPyodide(indexURL, settings) {
  const suffix = indexURL.startsWith(SITE.href) ? "js" : "mjs"; // the site's own copy is renamed
  const [loader, main] = await Promise.all(
    ["pyodide", "pyodide.asm"].map((name) => import(`${indexURL}${name}.${suffix}`)),
  );
  return loader.loadPyodide({ indexURL, createPyodideModule: main.default, ...settings });
}

/**
 * Pyodide waits for ever if its WebAssembly fails to start, so this watches the call that starts it. It also
 * corrects the file's type, on which browsers insist and which many hosts get wrong.
 * @returns {Promise<never>} rejected with the cause
 */
function refusalOfWebAssembly() {
  if (!globalThis.WebAssembly) throw new WebAssemblyRefused("it is switched off");
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    const refused = (/** @type {Error} */ error) => {
      reject(error instanceof TypeError ? error : new WebAssemblyRefused(error.message)); // a TypeError is the network's
      throw error;
    };
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiateStreaming(Promise.resolve(source).then(asWebAssembly), imports).catch(refused);
  });
}

/** @param {Response} response */
function asWebAssembly(response) {
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { status: response.status, headers: { "Content-Type": type } });
}

/**
 * What an earlier visit compiled, or else what the site came with. Python starts without either.
 * @param {{engine: string, bytecode?: string}} site
 * @returns {Promise<Uint8Array>}
 */
async function bytecodeFor({ engine, bytecode }) {
  const kept = await compiled.get("latest");
  if (kept?.engine === engine) return kept.packed;
  try {
    return new Uint8Array(bytecode ? await (await fetched(bytecode)).arrayBuffer() : []);
  } catch {
    return new Uint8Array();
  }
}
