/** A game's options and the table's house rules, which the host sets and everyone sees. */
import { EDITION, html, setText } from "../base/dom.js";
import { hasText, t } from "../base/text.js";
import { call } from "./api.js";
import { button, choice, stepper, toggle } from "./fields.js";
import { paceQuestion } from "./pace.js";
import { complain } from "./toast.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").FormField} FormField */

const CONTROLS = { choice, stepper, switch: toggle };

/** @param {string} key */
const titled = (key) => ({ title: t(key), note: hasText(`${key}.note`) ? t(`${key}.note`) : "" });

/**
 * @param {string} game
 * @param {FormField} field
 * @param {(value: any) => unknown} change
 */
function fileChooser(game, field, change) {
  const input = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await call(`options/${game}/${field.name}`, file).then(change, complain);
    input.value = "";
  });
  const open = button("plus", t(`${game}_about.option.${field.name}.file`), () => input.click());
  const chosen = html("bdi", { class: "chosen" });
  return {
    element: html("div", { class: "row file" }, chosen, open, input),
    /** @param {any} value @param {boolean} enabled */
    show({ file: name = "" }, enabled) {
      open.hidden = !enabled;
      setText(chosen, field.values.includes(name) ? t("setup.from_file", { name }) : name);
    },
  };
}

/**
 * @param {Room} room
 * @param {FormField[]} fields
 * @param {(table: import("./room.js").TableFrame) => Record<string, any>} valuesOf
 * @param {(changes: Record<string, any>) => unknown} save
 */
function form(room, fields, valuesOf, save) {
  const { game } = room.table;
  const controls = fields.flatMap((field) => {
    const { name, unit = 1 } = field;
    const own = `${game}_about.option.${name}`;
    const key = hasText(own) ? own : `setup.house.${name}`;
    const label = (/** @type {any} */ value) =>
      hasText(`${key}.value`) ? t(`${key}.value`, { value, amount: value * unit }) : String(value);
    const change = (/** @type {any} */ value) => save({ [name]: value });
    const control = () => CONTROLS[field.kind]({ ...field, ...titled(key), label, change });
    const parts = [name === "pace" ? paceQuestion(change) : control()];
    if (field.file) parts.push(fileChooser(game, field, change));
    return parts.map((part) => ({ name, ...part }));
  });
  const settings = html("div", { class: "settings" }, ...controls.map(({ element }) => element));
  return room.watch(settings, (table) => {
    const values = table.game === game ? valuesOf(table) : {};
    for (const { name, show } of controls) if (name in values) show(values[name], room.isHost);
  });
}

/** @param {Room} room @param {FormField[]} fields */
export function gameOptions(room, fields) {
  const { game } = room.table;
  const save = (/** @type {object} */ changes) =>
    room.ask("choose", { game, options: { ...room.table.options, ...changes } });
  return form(room, fields, ({ shown }) => shown, save);
}

/** @param {Room} room */
export function houseRules(room) {
  const save = (/** @type {object} */ changes) =>
    room.ask("house", { house: { ...room.table.house, ...changes } });
  return form(room, room.game.house, ({ house }) => house, save);
}

/** @param {Room} room */
export function lockSwitch(room) {
  const change = (/** @type {boolean} */ locked) => room.ask("lock", { locked });
  const { element, show } = toggle({ ...titled("setup.lock"), change });
  return room.watch(element, ({ locked }) => {
    element.hidden = !room.isHost || EDITION === "static";
    show(locked, true);
  });
}
