// The site's own files.

export const SITE = new URL("../", import.meta.url);

/**
 * @param {string} path
 * @param {RequestCache} [cache]
 */
export async function fetched(path, cache) {
  const response = await fetch(new URL(path, SITE), { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/**
 * A worker may wait for the network, and the menu does.
 * @param {string} path
 */
export function fetchNow(path) {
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
