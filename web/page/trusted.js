// The one place where a string may become markup or a script's address, under the page's Trusted Types policy.

const unchanged = {
  createHTML: (/** @type {string} */ text) => text,
  createScriptURL: (/** @type {string} */ address) => address,
};

/** @type {typeof unchanged} */
export const trusted = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("linework", unchanged) ?? unchanged;
