/** Giving the household's people seats at a table, and keeping its choices suited to them. */

import { asTaken, noteName, personIn, tableName } from "../../../state/company.js";
import {
  addPlayer,
  currentPlayer,
  editPlayer,
  FACES,
  people,
  sameName,
} from "../../../state/progress.js";
import { isHost, ownSeats } from "../../../state/table.js";
import { calledBy } from "../../../ui/faces.js";
import { aboutGame } from "../../shared/about.js";
import { answersFor, suited } from "../../shared/suiting.js";

/** @import {Seat} from "../../../net/frames.js" */
/** @import {Player} from "../../../state/progress.js" */
/** @import {Visit} from "../visit.js" */
/** A seat at once, or one in the next game. @typedef {"join" | "queue"} Way */

/** @param {Visit} visit @param {string} name */
const isTaken = ({ state: { table } }, name) =>
  [...table.seats, ...table.waiting].some((other) => sameName(other.name, name));

/** Those of the household who have no seat. @param {Visit} visit */
export function standingBy(visit) {
  const sitting = ownSeats(visit.state.table).map(({ id }) => personIn(id)?.id);
  return people().filter(({ id }) => !sitting.includes(id));
}

/** Every new device starts with the same face, so a newcomer takes one that nobody there has.
 * @param {Visit} visit @param {Player} person */
export function faceAt({ state }, person) {
  if (person.name || !state.table.seats.some(({ face }) => face === person.face))
    return person.face;
  const worn = [...state.table.seats, ...people()].map(({ face }) => face);
  return FACES.find((face) => !worn.includes(face)) ?? person.face;
}

/** A guest may share a name with someone at the table. @param {Visit} visit @param {Player} person */
function nameAt(visit, person) {
  let [name, shown] = [tableName(person), calledBy(person)];
  const stem = [...shown].slice(0, visit.state.offer.name_length - 2).join("");
  for (let number = 2; isTaken(visit, shown) || isTaken(visit, asTaken(name)); number++)
    name = shown = `${stem} ${number}`;
  noteName(visit.state.table.code, name, person.id);
  return name;
}

/** Someone who has given no name goes by the face that they have. @param {Visit} visit */
async function nameTheNameless(visit) {
  for (const { id, name } of ownSeats(visit.state.table)) {
    const person = personIn(id);
    if (person && !person.name && !name.startsWith(calledBy(person)))
      await visit.ask("edit", { seat_id: id, name: nameAt(visit, person) });
  }
}

/** Whose seats have been asked for. No answer comes once the table is left.
 * @type {WeakMap<Visit, Set<string>>} */
const onTheirWay = new WeakMap();

/** @param {Visit} visit @param {Player} person @param {Way} way */
export async function seatPerson(visit, person, way = "join") {
  const coming = onTheirWay.get(visit) ?? new Set();
  if (coming.has(person.id)) return false;
  onTheirWay.set(visit, coming.add(person.id));
  await nameTheNameless(visit);
  const seated = await visit.ask(way, { name: nameAt(visit, person) });
  coming.delete(person.id);
  return seated;
}

/**
 * Seats whoever has that name, or else someone new, whom the household gains once the table has
 * taken the name. The device's first person gets it if they have none.
 * @param {Visit} visit @param {string} name @param {string} face @param {Way} way
 */
export async function seatByName(visit, name, face, way = "join") {
  const known = people().find((person) => sameName(name, calledBy(person)));
  if (known && standingBy(visit).some(({ id }) => id === known.id))
    return seatPerson(visit, known, way);
  const first = !ownSeats(visit.state.table).length && !currentPlayer().name && currentPlayer();
  if (!name) {
    const person = first ? editPlayer(first.id, { face }) : addPlayer(null, face);
    if (person) return seatPerson(visit, /** @type {Player} */ (person), way);
  }
  await nameTheNameless(visit);
  const had = ownSeats(visit.state.table).map(({ id }) => id);
  if (!isTaken(visit, name)) noteName(visit.state.table.code, name, first ? first.id : null);
  if (!(await visit.ask(way, { name: tableName({ name: name || null, face }) }))) return false;
  const seat = ownSeats(visit.state.table).find(({ id }) => !had.includes(id));
  // What a frame says is not stored, since it may come from another phone.
  const given = name ? asTaken(name) : null;
  const person = first || (seat && personIn(seat.id)) || addPlayer(given);
  if (person) editPlayer(person.id, { name: given, face });
  visit.redraw();
  return true;
}

/** The person is renamed with their seat, unless the name is that of another of the household, who takes it.
 * @param {Visit} visit @param {Seat} seat @param {string} typed */
export async function renameSeat(visit, { id }, typed) {
  const person = personIn(id);
  const other = people().find((each) => each.id !== person?.id && sameName(typed, each.name));
  const owner = other ?? person;
  if (person && owner && !isTaken(visit, typed)) noteName(visit.state.table.code, typed, owner.id);
  if (!(await visit.ask("edit", { seat_id: id, name: typed }))) return false;
  if (person && owner === person) editPlayer(person.id, { name: asTaken(typed) });
  visit.redraw();
  return true;
}

/** @param {Visit} visit @param {Player} person @param {string} face */
export async function changeFace(visit, person, face) {
  editPlayer(person.id, { face });
  visit.redraw();
  await nameTheNameless(visit);
}

/** Gives what a lobby calls after each change. It shows the table this device's faces, and the
 * host's changes the choices when its people change, so that one made by hand stands until then.
 * @param {Visit} visit */
export function keepingSuited(visit) {
  /** The face last sent for each seat. @type {Map<number, string>} */
  const sent = new Map();
  /** @type {{who: string, starts: string} | undefined} */
  let before;

  function showFaces() {
    for (const seat of ownSeats(visit.state.table)) {
      const face = personIn(seat.id)?.face;
      if (!face || face === seat.face) sent.delete(seat.id);
      else if (sent.get(seat.id) !== face) {
        sent.set(seat.id, face);
        visit.query("edit", { seat_id: seat.id, face }).catch(() => {}); // a plain figure will do
      }
    }
  }

  return () => {
    showFaces();
    const { game, seats, options, challenge } = visit.state.table;
    const { personal = {}, headStart } = aboutGame(game);
    const sitters = seats.map(({ id }) => personIn(id));
    const own = sitters.flatMap((person) => person ?? []);
    const starts = seats.map(({ id }, at) => [id, headStart && sitters[at]?.[headStart.option]]);
    const now = {
      who: JSON.stringify([game, own.map(({ id }) => id).sort(), answersFor(game, own)]),
      starts: starts.some(([, start]) => start != null) ? starts.sort().join(" ") : "",
    };
    const was = before ?? now;
    before = now;
    if (!isHost(visit.state) || (now.who === was.who && now.starts === was.starts)) return;
    const fitting = suited(game, challenge ? own : sitters, options);
    const wanted = { ...(challenge ? options : fitting.options) };
    for (const name in personal)
      wanted[name] = (now.who === was.who ? options : fitting.options)[name];
    if (headStart && was.starts && !now.starts && !challenge)
      for (const name of headStart.sets) delete wanted[name];
    if (Object.keys({ ...options, ...wanted }).some((name) => options[name] !== wanted[name]))
      visit.ask("choose", { game, options: wanted });
    if (!challenge && fitting.order.some((place, at) => place !== at))
      visit.ask("order", { seat_ids: fitting.order.map((place) => seats[place].id) });
  };
}
