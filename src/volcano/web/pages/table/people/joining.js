/** The ways to a seat: a face of the household, a name, or someone new. */

import { currentPlayer, freeFace } from "../../../state/progress.js";
import { calledBy, face } from "../../../ui/faces.js";
import { labelledField, submitting } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { faceButton } from "../../shared/person.js";
import { faceAt, seatByName, seatPerson, standingBy } from "./seating.js";

/** @import {Player} from "../../../state/progress.js" */
/** @import {Child} from "../../../ui/render.js" */
/** @import {Visit} from "../visit.js" */
/** @import {Way} from "./seating.js" */

/** @param {string} key @param {Child} art @param {string} name @param {string} label @param {() => unknown} onclick */
export const adder = (key, art, name, label, onclick) =>
  html(
    "button",
    { key, class: "adder", "aria-label": label, onclick },
    html("span", {}, art, icon("plus")),
    html("bdi", {}, name),
  );

/** @param {Visit} visit @param {Player[]} people @param {Way} way */
export const bench = (visit, people, way = "join") =>
  people.map((person) => {
    const name = calledBy(person);
    const seat = () => seatPerson(visit, person, way);
    return adder(person.id, face(person), name, t("people.seat", { name }), seat);
  });

/** For a device with no seat: one tap if it knows who is playing, and otherwise a name and a tap.
 * @param {Visit} visit @param {Way} way @param {string} action */
export function joinForm(visit, way, action) {
  /** @type {string | undefined} */
  let picked;
  return () => {
    const { typedName, table, offer } = visit.state;
    const [me, everyone] = [currentPlayer(), standingBy(visit)];
    const name = typedName ?? table.name ?? me.name ?? "";
    const known = everyone.find((person) => person.name === name.trim());
    const owner = known ?? (me.name ? undefined : me);
    const chosen = picked ?? (owner ? faceAt(visit, owner) : freeFace(everyone));
    const onsubmit = submitting(async () => {
      const typed = (visit.state.typedName ?? name).trim();
      if (!(await seatByName(visit, typed, chosen, way))) return;
      picked = undefined;
      visit.apply({ type: "name_typed", name: null });
    });
    const pick = (/** @type {string} */ next) => {
      picked = next;
      visit.redraw();
    };
    const field = labelledField(t("setup.your_name"), offer.name_length, {
      value: name,
      oninput: ({ target }) => visit.apply({ type: "name_typed", name: target.value }),
    });
    const others = everyone.filter(({ id }) => id !== me.id);
    return [
      html(
        "form",
        { key: "join", class: "name-and-face", onsubmit },
        known ? face(known) : faceButton(chosen, owner, pick),
        field,
        html("button", { class: "button primary", "data-join": true }, action),
      ),
      others.length > 0 && html("div", { class: "bench" }, bench(visit, others, way)),
    ];
  };
}
