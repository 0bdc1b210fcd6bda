// Starts Python, with Linework's engine in it.

export const SITE = new URL("../", import.meta.url);

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetched(path, cache) {
  const response = await fetch(new URL(path, SITE), { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @returns {Promise<{engine: any, games: object[]}>} `engine` is the module web/site/engine.py */
export async function startPython() {
  const site = await (await fetched("site.json", "no-cache")).json();
  const indexURL = new URL(site.pyodide, SITE).href;
  /** @type {(files: any, folders: {sitePackages: string}) => Promise<void>} */
  const fsInit = async (files, { sitePackages }) => files.writeFile(`${sitePackages}/sitecustomize.py`, site.start_up);
  const [pyodide, archive] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL, fsInit })),
    fetched(site.engine, "default").then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip");
  return { engine: pyodide.pyimport("linework.web.site.engine"), games: site.games };
}
