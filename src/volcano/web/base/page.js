/** What every page does once it has something to show. */
import { guardTaps } from "./taps.js";

/** The font size that the person has asked their browser for; see tokens.css. */
function noteOwnFontSize() {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.fontSize = "medium";
  document.documentElement.style.setProperty("--own-size", getComputedStyle(probe).fontSize);
  probe.remove();
}

guardTaps();
noteOwnFontSize();
addEventListener("resize", noteOwnFontSize);

/** Takes away the loading screen of boot.js. */
export const pageReady = () => dispatchEvent(new Event("pageready"));
