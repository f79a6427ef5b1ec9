/** The button that shows who is playing, and fetches the household's sheet. */

import { currentPlayer } from "../../state/progress.js";
import { loadStyle, prepared } from "../../ui/assets.js";
import { calledBy, face } from "../../ui/faces.js";
import { html } from "../../ui/render.js";
import { t } from "../../ui/text.js";
import { complain } from "../../ui/toast.js";

export const prepare = () => loadStyle("pages/shared/person.css");

/** @param {() => void} changed */
export const openPeople = (changed) =>
  prepared(import("./people-sheet.js")).then((part) => part.openPeople(changed), complain);

/** @param {() => void} changed */
export function playerButton(changed) {
  const person = currentPlayer();
  const name = calledBy(person);
  const own = { class: "button who-button", "aria-label": t("common.change_player", { name }) };
  const onclick = () => openPeople(changed);
  return html("button", { ...own, onclick }, face(person), html("bdi", {}, name));
}
