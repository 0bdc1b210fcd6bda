// The name and the score that a challenge's link may carry. Whoever wrote the link chose both.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { figure, tr } from "../words.js";

const LONGEST_NAME = 24;

/** @typedef {[score?: string, name?: string]} Claim */

/** @param {Claim} claim */
export function scoreToBeat([score = "", name = ""]) {
  if (!/^-?\d{1,15}$/.test(score)) return undefined;
  const plain = name.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "").trim();
  const shown = { score: figure(Number(score)), name: `\u2068${[...plain].slice(0, LONGEST_NAME).join("")}\u2069` };
  return h(
    "p.to-beat",
    h("b", plain ? tr("The score to beat is {score}, by {name}.", shown) : tr("The score to beat is {score}.", shown)),
  );
}

/**
 * @param {string} table
 * @param {Claim} claim
 */
export function rememberClaim(table, claim) {
  if (scoreToBeat(claim)) remember(`claim:${table}`, JSON.stringify(claim));
}

/** @param {string} table */
export function scoreToBeatAt(table) {
  return scoreToBeat(JSON.parse(recall(`claim:${table}`) || "[]"));
}

/**
 * The best result of those who played at this device, once the game is over.
 * @param {Parts} parts
 * @returns {string[]}
 */
export function ownClaim({ result, seats, scores }) {
  const own = [...seats.keys()].filter((seat) => result && seats[seat].yours);
  if (own.length === 0) return [];
  const [best] = own.sort((one, other) => scores[other].total - scores[one].total);
  const isNamed = seats[best].name !== tr("Player {number}", { number: best + 1 });
  return [String(scores[best].total), ...(isNamed ? [seats[best].name] : [])];
}
