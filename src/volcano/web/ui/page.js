/** What every page does once it has something to show. */
import { EDITION } from "../net/site.js";
import { guardKeys } from "./input/focus.js";
import { guardTaps } from "./input/taps.js";
import { wakeSoundOnTouch } from "./sound/sound.js";
import { unlockSpeechOnTouch } from "./sound/speech.js";
import { carryAlongLinks } from "./travel.js";

/** The font size that the person has asked their browser for; see tokens.css. */
function noteOwnFontSize() {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.fontSize = "medium";
  document.documentElement.style.setProperty("--own-size", getComputedStyle(probe).fontSize);
  probe.remove();
}

guardTaps();
guardKeys();
wakeSoundOnTouch();
unlockSpeechOnTouch();
if (EDITION === "served") carryAlongLinks();
noteOwnFontSize();
addEventListener("resize", noteOwnFontSize);

/** Takes away the loading screen of boot.js. */
export const pageReady = () => dispatchEvent(new Event("pageready"));

let visit = new AbortController();
addEventListener("pageleft", () => {
  const over = visit;
  visit = new AbortController();
  over.abort();
});

/** Aborts when another page takes this one's place in the same document (app/static/navigation.js). */
export const leaving = () => visit.signal;

/** Finds the page's own elements by id, even once it has been left.
 * @returns {(id: string) => HTMLElement} */
export function partsOfPage() {
  const parts = new Map([...document.querySelectorAll("[id]")].map((part) => [part.id, part]));
  return (id) => /** @type {HTMLElement} */ (parts.get(id));
}
