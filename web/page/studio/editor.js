// The screen for one file: its editor, and beside it the trial game, the measurements, the sheet and the file's text.

import { button, iconButton, segments } from "../controls.js";
import { h, slot, update } from "../dom.js";
import { icon } from "../icons.js";
import { Checks } from "./checks.js";
import { Drawing } from "./drawing.js";
import { openExporting } from "./exporting.js";
import { settled } from "./fields.js";
import { downloadWork, openSharing } from "./hosted.js";
import { Measuring } from "./measuring.js";
import { PrintedSheet } from "./printed-sheet.js";
import { Rules } from "./rules.js";
import { Session } from "./session.js";
import { FileText } from "./text.js";
import { Trial } from "./trial.js";

const MOST_FAULTS = 4;
/** The rulebook follows typed text only after a rest, since making it would hold up the marking of faults. */
const REST = 1000;

/** @type {import("../app.js").Screen} */
export async function editorScreen(app, root, [file = ""]) {
  const session = new Session(app, /** @type {DraftView} */ (await app.ask("studio.look", { file })));
  const [drawing, rules] = [new Drawing(session), new Rules(session)];
  /** @type {() => void} */
  const onCheckKept = () => beside.checks.refresh();
  const beside = {
    play: new Trial(session, onCheckKept),
    checks: new Checks(session),
    measure: new Measuring(session),
    sheet: new PrintedSheet(session),
    file: new FileText(session),
  };
  /** @type {keyof typeof beside} */
  let tab = session.draft.kind ? "play" : "file";
  /** @type {() => [keyof typeof beside, string][]} */
  const tabsNow = () => [
    ["play", "Play"],
    ["checks", beside.checks.title],
    ["measure", "Measure"],
    ["sheet", "Sheet"],
    ["file", "File"],
  ];

  /** @param {keyof typeof beside} chosen */
  function show(chosen) {
    tab = chosen;
    draw();
    beside[tab].refresh();
  }

  function draw() {
    if (!session.isOpen) return;
    const [{ draft }, tabs] = [session, tabsNow()];
    const title = draft.sketch?.heading.name || rules.title || draft.name;
    app.entitle(root, title);
    update(
      root,
      h(
        "header.bar",
        h("a.button.round.quiet", { href: "#/studio", "aria-label": "All files", title: "All files" }, icon("back")),
        h("h1", { tabindex: -1 }, title),
        h("span.grow.muted.small.kept", isUnsaved() ? "Not saved yet" : `Saved as ${draft.name}`),
        iconButton("undo", "Undo", () => session.edit({}), { disabled: !draft.can_undo, "data-repeats": true }),
        iconButton("redo", "Redo", () => session.edit({ redo: true }), {
          disabled: !draft.can_redo,
          "data-repeats": true,
        }),
        handingOn(),
      ),
      !draft.is_kept &&
        h(
          "p.fault.row",
          { role: "alert" },
          h("span.grow", "This browser will not keep your work. Download it before you leave."),
          button("Download my work", () => downloadWork(app), { icon: "save" }),
        ),
      h(
        "main.editing",
        h("section.editor", { "aria-label": "Editor" }, draft.kind === "map" ? drawing.draw() : rules.draw(), faults()),
        h(
          "section.beside",
          { "aria-label": "Try it" },
          segments("Beside the editor", tabs, tab, show),
          tabs.map(([name]) => h("div.pane", { key: name, hidden: name !== tab }, slot(`div.${name}-pane`))),
        ),
      ),
    );
    for (const [name] of tabs) beside[name].drawIn(/** @type {HTMLElement} */ (root.querySelector(`.${name}-pane`)));
  }

  function isUnsaved() {
    return session.isHeldUp || !session.draft.is_kept;
  }

  function handingOn() {
    const [disabled, exporting] = [!session.game, () => openExporting(session)];
    if (!app.isStudioSite) return button("Hand it on", exporting, { icon: "link", class: "primary", disabled });
    return [
      iconButton("print", "Print or download", exporting, { disabled }),
      button("Share", () => openSharing(session), { icon: "link", class: "primary", disabled }),
    ];
  }

  function faults() {
    const { faults, draft } = session;
    const sorted = faults.toSorted((one, other) => Number(one.warning) - Number(other.warning));
    const line = (/** @type {FaultView} */ fault) =>
      h(
        "li",
        { class: fault.warning ? "warning" : "error" },
        h("b", fault.warning ? "Warning " : "Fault "),
        `${fault.text} ${fault.hint}`,
        fault.line > 0 && h("button.link", { type: "button", onclick: () => goTo(fault) }, `Line ${fault.line}`),
      );
    return h(
      "ul.findings",
      { "aria-live": "polite", "aria-busy": session.isChecking, tabindex: 0 },
      draft.copies.map((copy) => h("li.warning", `It was also changed elsewhere. That version is kept as ${copy}.`)),
      sorted.slice(0, MOST_FAULTS).map(line),
      faults.length > MOST_FAULTS && h("li.warning", `And ${faults.length - MOST_FAULTS} more.`),
      !faults.length && h("li.sound", icon("check"), session.inspected ? "No faults" : "Checking"),
    );
  }

  /** @param {FaultView} fault */
  function goTo(fault) {
    show("file");
    beside.file.goTo(fault);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    if ((key !== "z" && key !== "y") || isTyping) return;
    event.preventDefault();
    session.edit({ redo: key === "y" || event.shiftKey });
  }

  /** @param {Event} event */
  function onTyping({ type, target }) {
    session.typedIn = type === "input" && !beside.file.hasFocus ? target : null;
  }

  /** @param {Event} event */
  function onUnload(event) {
    if (isUnsaved() || session.typedIn || beside.file.isUnsent) event.preventDefault();
  }

  const refreshRulesAtRest = settled(async () => rules.refresh(), REST);
  session.changed = draw;
  session.onInspected = () => {
    if (session.draft.kind !== "map") (beside.file.hasFocus ? refreshRulesAtRest : rules.refresh)();
    if (tab !== "checks") beside[tab].refresh();
    beside.checks.refreshAtRest();
  };
  for (const type of ["input", "change", "focusout"]) root.addEventListener(type, onTyping);
  addEventListener("keydown", onKey);
  addEventListener("beforeunload", onUnload);
  draw();
  return {
    connected() {
      beside.play.forget();
      return session.reopen();
    },
    left() {
      session.close();
      removeEventListener("keydown", onKey);
      removeEventListener("beforeunload", onUnload);
    },
  };
}
