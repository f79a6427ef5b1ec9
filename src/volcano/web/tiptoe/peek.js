/** The control that shows a player their own traps for as long as it is held. */
import { html, set } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { recall, remember } from "../base/storage.js";
import { t } from "../base/text.js";

const GLANCE_MS = 4000;
// In storage, so that a reload is no way to peek.
const HIDDEN_HERE = `hid.${location.pathname}`;
let hiddenHere = recall(HIDDEN_HERE, 0);

/** @param {number} round */
export function noteHiddenHere(round) {
  hiddenHere = round;
  remember(HIDDEN_HERE, round);
}

/**
 * The layout that this device may peek at: where the table allows it, or where its owner never saw
 * it, because a bot or a lost device hid it.
 * @param {import("./view.js").Moment} moment
 */
export function peekable({ frame, view, ending }) {
  const tiles = frame.mine.length === 1 && !ending && frame.views[frame.mine[0]]?.tiles;
  const unseen = hiddenHere !== view.round && frame.view.round === view.round && !frame.secrets;
  return tiles && (frame.settings.peek || unseen) ? { tiles, unseen } : null;
}

/** @param {() => void} changed */
export function makePeek(changed) {
  let held = false;
  let glance = 0;

  /** @param {boolean} down */
  function hold(down) {
    clearTimeout(glance);
    if (down === held) return;
    held = down;
    set(element, { "aria-pressed": String(held) });
    changed();
  }

  /** @param {KeyboardEvent} event */
  function byKey(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    hold(event.type === "keydown");
  }

  /** A screen reader or a switch can only click, so that gives a glance. @param {MouseEvent} event */
  function byClick({ detail }) {
    if (detail) return;
    hold(true);
    glance = setTimeout(() => hold(false), GLANCE_MS);
  }

  const release = () => hold(false);
  const element = html(
    "button",
    {
      type: "button",
      hidden: true,
      class: "button round tt-peek",
      "aria-label": t("tiptoe.peek"),
      "aria-pressed": "false",
      title: t("tiptoe.peek"),
      onpointerdown: () => hold(true),
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
      onblur: release,
      onkeydown: byKey,
      onkeyup: byKey,
      onclick: byClick,
      oncontextmenu: (event) => event.preventDefault(),
    },
    icon("eye"),
  );
  return { element, held: () => held };
}
