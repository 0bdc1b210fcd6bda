// The page as a whole: it greets the engine, and shows the screen that the address names.

import { Connection, Offline, Refusal } from "./connection.js";
import { bar, waiting } from "./controls.js";
import { h, update } from "./dom.js";
import { recall, remember } from "./memory.js";
import { closeDialogs, toast } from "./overlays.js";
import { dropSecondClicks } from "./presses.js";
import { applyTheme } from "./settings.js";
import { speak, tr } from "./words.js";

/**
 * Draws itself in `root`, given the rest of the address. What it returns is told what happens while it is on show.
 * @typedef {(app: App, root: HTMLElement, path: string[]) => Promise<Shown | void>} Screen
 * @typedef {{pushed?: (message: Push) => void, connected?: () => unknown, left?: () => void}} Shown
 */

const SHORT_BREAK = 1200;

export class App {
  /** Whether this browser has the key of whoever started the server. */
  isHost = false;
  /** Whether other devices can be at the same table. On a published site they cannot. */
  isServed = true;
  /** Whether this is a published studio, which keeps its work in the browser and opens shared games. */
  isStudioSite = false;
  /** @type {string[]} */
  languages = [];
  /** @type {string[]} */
  #addresses = [];
  /** @type {Shown | void} */
  #shown = undefined;
  #speech = { language: "en", words: {} };
  #isStarted = false;
  #breakTimer = 0;
  #banner = h("p.offline", { role: "status", hidden: true });
  #screens;
  #connection;

  /** @param {Record<string, Screen>} screens by the first part of the address */
  constructor(screens) {
    this.#screens = screens;
    applyTheme();
    dropSecondClicks();
    addEventListener("unhandledrejection", (event) => this.#failed(event));
    document.body.append(this.#banner);
    addEventListener("hashchange", () => (this.#takeKey() ? this.greet() : this.#show()));
    this.#takeKey();
    this.#connection = new Connection({ opened: () => this.#opened(), closed: (reason) => this.#closed(reason) });
    this.#connection.onPush = (message) => this.#shown?.pushed?.(message);
    this.ask = this.#connection.ask;
  }

  /** @param {string[]} path */
  go(...path) {
    location.hash = hashOf(path);
  }

  /**
   * Goes to a table, and keeps the token for it.
   * @param {Admission} admission
   * @param {{replace?: boolean}} [options]
   */
  enter({ table, token }, { replace } = {}) {
    if (token) remember(`token:${table}`, token);
    if (replace) location.replace(hashOf(["table", table]));
    else this.go("table", table);
  }

  /** Whether a link made here can be followed on another device. */
  get isShared() {
    return this.#addresses.length > 0 || !isLoopback();
  }

  /**
   * The address of a screen, for another device.
   * @param {string[]} path
   */
  link(...path) {
    return ((isLoopback() && this.#addresses[0]) || location.origin + location.pathname) + hashOf(path);
  }

  /**
   * @param {HTMLElement} root
   * @param {string} title
   */
  entitle(root, title) {
    if (root.isConnected) document.title = `${title} · Linework`;
  }

  /** Says who this is and what they speak, and draws the screen afresh. */
  async greet() {
    await this.#hello();
    await this.#show();
  }

  /** Draws the screen afresh, since what it lists has changed. */
  showAgain() {
    return this.#show();
  }

  async #hello() {
    const wishes = { language: recall("language"), preferred: [...navigator.languages] };
    const answer = await this.ask("hello", { key: recall("key"), ...wishes });
    [this.isHost, this.isServed, this.languages] = [answer.host, answer.served, answer.languages];
    this.isStudioSite = answer.studio && !answer.served;
    this.#addresses = answer.addresses;
    this.#speech = answer;
    speak(answer.language, answer.words);
  }

  /** The host's link ends in their key, which must not stay in the address bar to be copied. */
  #takeKey() {
    const [rest, key] = location.hash.split("?key=");
    if (!key) return false;
    remember("key", key);
    history.replaceState(null, "", rest);
    return true;
  }

  async #opened() {
    clearTimeout(this.#breakTimer);
    this.#breakTimer = 0;
    await this.#hello();
    try {
      await (this.#isStarted ? this.#shown?.connected?.() : this.#show());
    } finally {
      this.#banner.hidden = this.#connection.isOpen;
    }
  }

  /** @param {string} [reason] */
  #closed(reason) {
    if (reason) return update(this.#freshRoot(), problem(reason));
    this.#breakTimer ||= setTimeout(() => this.#showBanner(tr("Reconnecting. Your game is safe.")), SHORT_BREAK);
  }

  /** @param {string} text */
  #showBanner(text) {
    this.#banner.textContent = text;
    this.#banner.hidden = this.#connection.isOpen;
  }

  /**
   * Shows a request's failure that no screen has dealt with.
   * @param {PromiseRejectionEvent} event
   */
  #failed(event) {
    if (event.reason instanceof Refusal) toast(event.reason.message);
    else if (event.reason instanceof Offline) this.#showBanner(tr("There is no connection. Try again in a moment."));
    else return;
    event.preventDefault();
  }

  #freshRoot() {
    const old = document.getElementById("screen");
    const root = h(
      "div",
      { id: "screen" },
      old?.querySelector(".notice:has(.train)") ?? h("main.notice", waiting("Linework")),
    );
    old?.replaceWith(root);
    return root;
  }

  async #show() {
    this.#shown?.left?.();
    this.#shown = undefined;
    this.#isStarted = false;
    closeDialogs();
    speak(this.#speech.language, this.#speech.words); // a table may have spoken its game's
    document.title = "Linework";
    const root = this.#freshRoot();
    if (this.isStudioSite && !location.hash) history.replaceState(null, "", hashOf(["studio"]));
    const [name = "", ...path] = location.hash.split("/").slice(1).map(decoded);
    try {
      const shown = await this.#screens[Object.hasOwn(this.#screens, name) ? name : ""](this, root, path);
      if (!root.isConnected) return;
      this.#shown = shown;
      this.#isStarted = true;
      scrollTo(0, 0);
      if (document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
      await shown?.connected?.();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      update(root, problem(error.message));
    }
  }
}

/** @param {string} message */
function problem(message) {
  return [
    bar(""),
    h(
      "main.notice",
      h("h1", tr("End of the line")),
      h("p.muted", { role: "alert" }, message),
      h("a.button.primary", { href: "#/" }, tr("Back to the start")),
    ),
  ];
}

/** @param {string[]} path */
function hashOf(path) {
  return `#/${path.map((part) => encodeURIComponent(part).replace(/%3A|%40|%2B/g, decodeURIComponent)).join("/")}`;
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function isLoopback() {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}
