// Starts Python, with Linework's engine in it.

import { Store } from "./database.js";
import { fetched, SITE } from "./files.js";

const compiled = new Store("linework-bytecode", "bytecode");

/**
 * `engine` is the module web/site/engine.py, and `bytecode` comes from start_up.py beside it.
 * @param {object} [settings] for Pyodide
 * @returns {Promise<{engine: any, games: object[], bytecode: any, keepBytecode: () => void}>}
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
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL, fsInit, ...settings })),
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

  return { engine: pyodide.pyimport("linework.web.site.engine"), games: site.games, bytecode, keepBytecode };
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
