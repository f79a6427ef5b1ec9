/** The button that shows who is playing, and fetches the household's sheet. */

import { currentPlayer } from "../../state/progress.js";
import { loadStyle, prepared } from "../../ui/assets.js";
import { calledBy, face } from "../../ui/faces.js";
import { openWhenFetched } from "../../ui/page.js";
import { html } from "../../ui/render.js";
import { t } from "../../ui/text.js";

export const prepare = () => loadStyle("pages/shared/person.css");

/** @param {() => void} changed @param {AbortSignal} signal */
export const openPeople = (changed, signal) =>
  openWhenFetched(prepared(import("./people-sheet.js"), signal), (part) =>
    part.openPeople(changed),
  );

/** @param {() => void} changed @param {AbortSignal} signal */
export function playerButton(changed, signal) {
  const person = currentPlayer();
  const name = calledBy(person);
  const own = { class: "button who-button", "aria-label": t("common.change_player", { name }) };
  const onclick = () => openPeople(changed, signal);
  return html("button", { ...own, onclick }, face(person), html("bdi", {}, name));
}
