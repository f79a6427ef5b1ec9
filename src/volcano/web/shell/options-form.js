/** A game's options and the table's house rules, which the host sets and everyone sees. */
import { html, setText } from "../base/dom.js";
import { clockText, hasText, t } from "../base/text.js";
import { call } from "./api.js";
import { button, choice, stepper, toggle } from "./fields.js";
import { complain } from "./toast.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./games.js").Setup} Setup */

const CONTROLS = { choice, stepper, switch: toggle };
const TURN_SECONDS = [null, 15, 30, 45, 60, 90, 120];

/** @param {string} key */
const titled = (key) => ({ title: t(key), note: hasText(`${key}.note`) ? t(`${key}.note`) : "" });

/**
 * @param {string} game
 * @param {import("./games.js").OptionField} field
 * @param {(value: any) => unknown} change
 */
function fileChooser(game, field, change) {
  const input = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await call(`options/${game}/${field.name}`, file).then(change, complain);
    input.value = "";
  });
  const open = button("plus", t(`setup.${game}.${field.name}.file`), () => input.click());
  const chosen = html("bdi", { class: "chosen" });
  return {
    element: html("div", { class: "row file" }, chosen, open, input),
    /** @param {any} value @param {boolean} enabled */
    show(value, enabled) {
      open.hidden = !enabled;
      setText(chosen, field.values.includes(value) ? "" : value);
    },
  };
}

/** @type {Map<string, Promise<unknown>>} */
const builtIns = new Map();

/**
 * An option's value as its controls show it. A file may call itself by a built-in choice's name.
 * @param {string} game
 * @param {import("./games.js").OptionField} field
 * @param {Record<string, any>} options
 * @param {number} players
 */
async function shownValue(game, field, options, players) {
  const value = field.read(options, players);
  if (!field.file || !(field.name in options) || !field.values.includes(value)) return value;
  const key = `${game}/${field.name}/${value}`;
  const ask = () => call(`options/${game}/${field.name}`, JSON.stringify(value));
  if (!builtIns.has(key)) builtIns.set(key, ask());
  const builtIn = await builtIns.get(key)?.catch(() => builtIns.delete(key));
  const same = JSON.stringify(builtIn) === JSON.stringify(options[field.name]);
  return same ? value : t("setup.from_file", { name: value });
}

/** @param {Room} room @param {Setup} setup */
export function gameOptions(room, setup) {
  const { game } = room.table;
  const playersNow = () => Math.max(setup.seats[0], room.table.seats.length);
  let players = playersNow();
  /** @param {Record<string, any>} changes */
  const choose = (changes) =>
    room.ask("choose", { game, options: { ...room.table.options, ...changes } });
  const controls = setup.fields.flatMap((field) => {
    const change = (/** @type {any} */ value) => choose(field.write(value, players));
    const spec = { ...field, ...titled(`setup.${game}.${field.name}`), change };
    const parts = [CONTROLS[field.kind](spec)];
    if (field.file) parts.push(fileChooser(game, field, change));
    return parts.map((part) => ({ field, ...part }));
  });
  const form = html("div", { class: "settings" }, ...controls.map(({ element }) => element));
  return room.watch(form, (table) => {
    if (table.game !== game) return;
    // What was chosen for each player stays so when the number of players changes.
    for (const field of room.isHost ? setup.fields : []) {
      const was = field.read(table.options, players);
      if (field.read(table.options, playersNow()) !== was) choose(field.write(was, playersNow()));
    }
    players = playersNow();
    for (const { field, show } of controls) {
      shownValue(game, field, table.options, players).then((value) => {
        if (room.table === table) show(value, room.isHost);
      });
    }
  });
}

/** @param {Room} room @param {Setup} setup */
export function houseRules(room, setup) {
  const controls = /** @type {const} */ (["hints", ...setup.house]).map((name) => {
    const change = (/** @type {any} */ value) =>
      room.ask("house", { house: { ...room.table.house, [name]: value } });
    const spec = { ...titled(`setup.house.${name}`), change };
    const label = (/** @type {number | null} */ seconds) =>
      seconds ? clockText(seconds * 1000) : t("setup.off");
    const field =
      name === "turn_seconds" ? stepper({ ...spec, values: TURN_SECONDS, label }) : toggle(spec);
    return { name, ...field };
  });
  const form = html("div", { class: "settings" }, ...controls.map(({ element }) => element));
  return room.watch(form, ({ house }) => {
    for (const { name, show } of controls) show(house[name], room.isHost);
  });
}

/** @param {Room} room */
export function lockSwitch(room) {
  const change = (/** @type {boolean} */ locked) => room.ask("lock", { locked });
  const { element, show } = toggle({ ...titled("setup.lock"), change });
  return room.watch(element, ({ locked }) => {
    element.hidden = !room.isHost;
    show(locked, true);
  });
}
