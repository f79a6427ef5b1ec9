/** Moves between the screens of one game: its moments, one of them tried again, and its replay. */

import { likeliest } from "../../state/sitters.js";
import { prepared } from "../../ui/assets.js";
import { complain } from "../../ui/toast.js";
import { pageTitle } from "./bar.js";
import { showMoments } from "./moments.js";

/** @import {Highlight} from "../../net/frames.js" */
/**
 * @typedef {object} Place
 * @property {number} [who] Whose moments.
 * @property {Highlight} [trying]
 * @property {Partial<import("./viewer.js").Place>} [watching]
 */

/**
 * Resolves once the first is showing, and fails with nothing changed if it cannot be.
 * @param {HTMLElement} root
 * @param {import("./study.js").Study} study
 * @param {{place: Place, keep: (place: Place) => void, begin: () => void}} page `begin` is called
 *   just before anything is drawn.
 * @param {AbortSignal} signal
 */
export async function showGame(root, study, { place, keep, begin }, signal) {
  const { review, sitters } = study;
  let { who = likeliest(sitters) } = place;
  /** @type {AbortController | undefined} */
  let screen;

  /** Ends the last screen, and gives the next one's signal. @param {Place} now */
  function moveOn(now) {
    if (screen) screen.abort();
    else begin();
    screen = new AbortController();
    document.title = pageTitle(study.game);
    keep({ who, ...now });
    return screen.signal;
  }

  function moments(whose = who) {
    if (!review || signal.aborted) return;
    who = whose;
    /** @type {import("./moments.js").Ways} */
    const ways = {
      choose: moments,
      tryAgain: (found) =>
        again(study.findings.whole(found).then(({ highlight }) => highlight)).catch(complain),
      wholeGame: (opening) => watch({}, opening).catch(complain),
    };
    showMoments(root, study, review, { who, ...ways }, moveOn({}));
  }

  /** @param {Highlight | Promise<Highlight>} moment */
  async function again(moment) {
    const from = screen;
    const [{ loadAgain }, trying] = await Promise.all([prepared(import("./again.js")), moment]);
    const show = await loadAgain(study, trying);
    if (from !== screen || signal.aborted) return;
    show(root, { back: () => moments(), done: () => keep({ who }) }, moveOn({ trying }));
  }

  /** @param {NonNullable<Place["watching"]>} watching @param {"play" | "overview"} [opening] */
  async function watch(watching, opening) {
    const from = screen;
    const { loadReplay, showReplay } = await prepared(import("./viewer.js"));
    const loaded = await loadReplay(study);
    if (from !== screen || signal.aborted) return;
    const opened = {
      ...loaded,
      study,
      opening,
      place: watching,
      back: review && (() => moments()),
    };
    showReplay(
      root,
      { ...opened, keep: (now) => keep({ who, watching: now }) },
      moveOn({ watching }),
    );
  }

  signal.addEventListener("abort", () => screen?.abort());
  if (place.watching || !review) await watch(place.watching ?? {});
  else if (place.trying) await again(place.trying);
  else moments();
}
