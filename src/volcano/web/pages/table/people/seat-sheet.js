/** One seat: its name, how its player plays, its place in the order, and the way out of it. */

import { personIn } from "../../../state/company.js";
import { movedUp, seatRights } from "../../../state/seating.js";
import { seatFace } from "../../../ui/faces.js";
import { button, choice } from "../../../ui/fields.js";
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { nameAndFace, ownChoices } from "../../shared/person.js";
import { openTableSheet } from "../sheet.js";
import { nameFields } from "./name-form.js";
import { changeFace, renameSeat } from "./seating.js";

/** @import {Seat} from "../../../net/frames.js" */
/** @import {Visit} from "../visit.js" */

/** The bot that plays at random is no step of the ladder, so it comes last.
 * @param {Visit} visit @param {Seat} seat */
function levelChoice(visit, { id, bot }) {
  const { withheld = [] } = visit.state.table;
  const levels = visit.state.offer.levels.filter(
    (each) => each === bot || !withheld.includes(each),
  );
  /** @type {import("../../../ui/fields.js").Spec<string>} */
  const spec = {
    title: t("people.level"),
    note: withheld.length ? t("people.level.withheld") : "",
    look: "levels",
    values: levels.sort((one, other) => Number(one === "random") - Number(other === "random")),
    label: (context) => t("setup.bot", { context }),
    change: (level) => visit.ask("edit", { seat_id: id, bot: level }),
  };
  return choice(spec, bot);
}

/** @param {Visit} visit @param {number} place */
function ordering(visit, place) {
  const { state } = visit;
  const move = () => visit.ask("order", { seat_ids: movedUp(state, place) });
  const { length } = state.table.seats;
  const now = place ? t("people.place", { number: place + 1, of: length }) : t("setup.first");
  const note = html("small", {}, t(`${state.table.game}_about.order`));
  return html(
    "div",
    { class: "setting" },
    html("span", { class: "caption" }, html("span", { role: "status" }, now), note),
    button(place ? "back" : "next", t(place ? "people.earlier" : "people.last"), move),
  );
}

/** @param {Visit} visit @param {number} id */
const seatWith = (visit, id) => visit.state.table.seats.find((seat) => seat.id === id);

/** @param {Visit} visit @param {number} id @param {() => void} done */
export function seatForm(visit, id, done = () => {}) {
  const nameField = nameFields(visit);
  function remove() {
    done();
    visit.ask("remove", { seat_id: id });
  }
  return () => {
    const [{ state }, seat, person] = [visit, seatWith(visit, id), personIn(id)];
    if (!seat) return null;
    const [{ name }, { seats, status, game }] = [seat, state.table];
    const [place, may, inLobby] = [
      seats.indexOf(seat),
      seatRights(state, seat),
      status === "lobby",
    ];
    const who = may.rename
      ? nameField({ id, name, label: t("people.name") }, (typed) => renameSeat(visit, seat, typed))
      : html("h3", {}, html("bdi", {}, name));
    return [
      person
        ? nameAndFace(person, who, (face) => changeFace(visit, person, face))
        : html("div", { class: "name-and-face" }, seatFace(seat, place), who),
      person && ownChoices(person, inLobby ? [game] : [], visit.redraw),
      may.cast && levelChoice(visit, seat),
      may.move && ordering(visit, place),
      may.remove &&
        button("close", t(inLobby ? "people.unseat" : "setup.replace", { name }), remove),
    ];
  };
}

/** @param {Visit} visit @param {number} id */
export function openSeat(visit, id) {
  const title = t(seatWith(visit, id)?.bot ? "people.bot" : "people.one");
  const form = seatForm(visit, id, () => sheet.close());
  const sheet = openTableSheet(visit, title, form);
  visit.follow(() => seatWith(visit, id) || sheet.close(), sheet.signal);
}
