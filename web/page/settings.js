// The person's own settings: the look, the language and the tips.

import { segments, toggle } from "./controls.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { openDialog } from "./overlays.js";
import { tr } from "./words.js";

export function applyTheme() {
  const [theme, system] = [recall("theme"), matchMedia("(prefers-color-scheme: dark)")];
  document.documentElement.dataset.theme = theme;
  document.documentElement.toggleAttribute("data-dark", theme ? theme === "dark" : system.matches);
  system.onchange = applyTheme;
}

/**
 * @param {import("./app.js").App} app
 * @param {() => Element} [first] what the screen puts above the settings
 */
export function openSettings(app, first) {
  const set = (/** @type {string} */ name, /** @type {string} */ value) => {
    remember(name, value);
    applyTheme();
    dialog.show(content());
  };

  function content() {
    /** @type {[string, string][]} */
    const themes = [
      ["", tr("Automatic")],
      ["light", tr("Light")],
      ["dark", tr("Dark")],
    ];
    /** @type {[string, string][]} */
    const languages = app.languages.map((code) => [code, nameOf(code)]);
    const speak = (/** @type {string} */ code) => {
      remember("language", code);
      return app.greet();
    };
    return [
      first?.(),
      h("h3.eyebrow", tr("Look")),
      segments(tr("Look"), themes, recall("theme"), (theme) => set("theme", theme)),
      h("h3.eyebrow", tr("Language")),
      segments(tr("Language"), languages, document.documentElement.lang, speak),
      toggle(tr("Tips"), tr("A short word on each rule, as it first matters."), recall("tips") !== "off", (on) =>
        set("tips", on ? "" : "off"),
      ),
    ];
  }

  const dialog = openDialog(first ? tr("Menu") : tr("Settings"), content());
}

/** @param {string} code */
function nameOf(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}
