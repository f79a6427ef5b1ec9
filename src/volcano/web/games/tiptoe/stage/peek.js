/** This round's traps as this device keeps them, and the control that shows them while it is held.
 * A reload loses none, and is no way to peek. */

import { edition, siteUrl } from "../../../net/site.js";
import { declareEach } from "../../../state/storage.js";
import { icon } from "../../../ui/icons.js";
import { whileDown } from "../../../ui/input/taps.js";
import { makeTimer } from "../../../ui/motion.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";

/** @import {Moment} from "./moment.js" */

/** @typedef {{layout: import("../types.js").Tile[], hidden: boolean}} Draft */

const keptDrafts = declareEach(
  "drafts",
  { game: "", round: 0, seats: /** @type {Record<number, Draft | undefined>} */ ({}) },
  { format: 1, isSound: ({ seats }) => seats },
);
/** Earlier releases kept only the number of the round that was last hidden here. */
const lastHidden = declareEach("hid", 0);

// The static edition has the table's code in the query, and each host spells the path its own way.
const path = () => (edition.hasServer ? location.pathname : new URL(siteUrl("t/")).pathname);
const drafts = () => keptDrafts(path() + (edition.hasServer ? "" : location.search));

/** @param {Moment} moment */
function draftsOf({ frame, view }) {
  const { game, round, seats } = drafts().read();
  return game === frame.id && round === view.round ? seats : {};
}

/** @param {Moment} moment @param {number} seat */
export const draftOf = (moment, seat) => draftsOf(moment)[seat];

/** @param {Moment} moment @param {number} seat @param {Draft} draft */
export function keepDraft(moment, seat, draft) {
  const { frame, view } = moment;
  const seats = { ...draftsOf(moment), [seat]: draft };
  if (frame.id) drafts().write({ game: frame.id, round: view.round, seats });
}

/** Whether a bot or another device hid these, so that their owner never saw them here.
 * @param {Moment} moment @param {number} seat @param {string[]} tiles */
function hiddenElsewhere(moment, seat, tiles) {
  const draft = draftOf(moment, seat);
  if (!moment.frame.id) return false;
  return draft
    ? !draft.hidden || `${draft.layout}` !== `${tiles}`
    : lastHidden(path()).read() !== moment.view.round;
}

const GLANCE_MS = 4000;

/**
 * The layout that this device may peek at: where the table allows it, or where its owner never saw
 * it. On a shared device it is only the latter, and only on its owner's turn.
 * @param {import("./moment.js").Moment} moment
 */
export function peekable(moment) {
  const { frame, view, ending } = moment;
  const living = frame.mine.filter((own) => view.lives[own]);
  const shared = living.length > 1;
  const seat = living.find((own) => !shared || (view.phase !== "hide" && view.to_act[0] === own));
  const tiles = seat !== undefined && !ending && frame.views[seat]?.tiles;
  if (!tiles || frame.view.round !== view.round) return null;
  const unseen = hiddenElsewhere(moment, seat, tiles);
  const shown = frame.reminds && (unseen || !frame.id);
  const allowed = shown || (frame.settings.peek && frame.mine.length === 1);
  return allowed || unseen ? { seat, tiles, unseen: unseen && !shown, shared, shown } : null;
}

/** @param {() => void} changed @param {AbortSignal} signal */
export function makePeek(changed, signal) {
  let held = false;
  /** @type {number | undefined} */
  let offeredTo;
  const glance = makeTimer(signal);

  /** @param {boolean} down */
  function hold(down) {
    glance.stop();
    held = down;
    changed();
  }

  /** @param {KeyboardEvent} event */
  function byKey(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    // A key that is held into the next player's turn must not show their traps.
    if (!event.repeat) hold(event.type === "keydown");
  }

  /** A screen reader or a switch can only click, so that gives a glance. @param {MouseEvent} event */
  function byClick({ detail }) {
    if (detail) return;
    hold(true);
    glance.start(release, GLANCE_MS);
  }

  const release = () => hold(false);

  return {
    /** Whether it is held. A turn that passes on a shared device ends the peek.
     * @param {number | undefined} seat */
    offer(seat) {
      held &&= seat === offeredTo;
      offeredTo = seat;
      return held;
    },

    button: () =>
      html(
        "button",
        {
          type: "button",
          class: "button round tt-peek",
          "aria-label": t("tiptoe.peek"),
          "aria-pressed": String(held),
          title: t("tiptoe.peek"),
          onblur: release,
          onkeydown: byKey,
          onkeyup: byKey,
          onclick: byClick,
          ref: (button) => whileDown(button, () => hold(true), release),
        },
        icon("eye"),
      ),
  };
}
