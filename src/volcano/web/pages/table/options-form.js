/** A game's options and the table's house rules, which the host sets and everyone sees. */

import { call } from "../../net/api.js";
import { EDITION, siteUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { keptFiles } from "../../state/progress.js";
import {
  choice,
  prepare as prepareFields,
  button as sketchButton,
  stepper,
  toggle,
} from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { needs } from "../../ui/modules.js";
import { build, html, render } from "../../ui/render.js";
import { hasText, loadText, t, thingsName } from "../../ui/text.js";
import { complain } from "../../ui/toast.js";
import { aboutGame, prepare as prepareAbout } from "../shared/about.js";
import { personalQuestion } from "../shared/personal.js";

const button = (/** @type {Parameters<typeof sketchButton>} */ ...spec) =>
  build(sketchButton(...spec));

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").FormField} FormField */

needs(prepareAbout(), prepareFields(), loadText(...GAMES.map((game) => `${game}_options`)));

const CONTROLS = { choice, stepper, switch: toggle };

/** @param {string} key */
const titled = (key) => ({ title: t(key), note: hasText(`${key}.note`) ? t(`${key}.note`) : "" });

/** @param {string} game @param {FormField} field */
function wordsFor(game, { name, unit = 1 }) {
  const shared = `setup.house.${name}`;
  const key = hasText(shared) ? shared : `${game}_options.${name}`;
  /** @param {any} value */
  function label(value) {
    const context = String(value ?? "none").replace("+", "plus_");
    const values = { context, value, amount: value * unit, share: value / 100 };
    if (hasText(`${key}.value`, values)) return t(`${key}.value`, values);
    return thingsName(`${game}_about.${name}`, String(value));
  }
  return { ...titled(key), label };
}

/** @param {string} game @param {FormField[]} fields @param {Record<string, any>} values */
const unusual = (game, fields, values) =>
  fields.flatMap((field) => {
    const { [field.name]: value = field.usual } = values;
    if (value === field.usual || value?.file) return [];
    const { title, note, label } = wordsFor(game, field);
    const context = typeof value === "boolean" && (value ? "on" : "off");
    return { line: t("setup.house_rule", { title, context, label: label(value) }), note };
  });

/** For a screen that nobody can tap: all that the host has changed, in a few words.
 * @param {Room} room */
export function choicesInBrief({ table, game }) {
  const rest = game.options.filter(({ name }) => !game.first.includes(name) && game.first.length);
  const files = rest.flatMap((field) => {
    const { file } = table.shown[field.name] ?? {};
    if (!file) return [];
    const label = thingsName(`${table.game}_about.${field.name}`, file);
    return t("setup.house_rule", { title: wordsFor(table.game, field).title, label });
  });
  const changed = [
    ...unusual(table.game, rest, table.shown),
    ...unusual(table.game, game.house, table.house),
  ];
  return [...files, ...changed.map(({ line }) => line)];
}

/** The options, beyond the first questions, in which this table departs from the usual rules.
 * @param {Room} room */
export function departures({ table, game }) {
  const rest = game.options.filter(({ name, file }) => !file && !game.first.includes(name));
  const lines = unusual(table.game, rest, table.options).map(({ line, note }) =>
    build(html("p", {}, html("b", {}, line), " ", html("span", { class: "soft" }, note))),
  );
  const title = build(html("h3", {}, t("setup.house_rules")));
  return lines.length > 0 && build(html("section", { class: "card stack" }, title, ...lines));
}

/**
 * @param {string} game
 * @param {FormField} field
 * @param {(value: any) => unknown} change
 */
function fileChooser(game, field, change) {
  const input = build(
    html("input", { type: "file", accept: ".json,application/json", hidden: true }),
  );
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await call(`options/${game}/${field.name}`, file).then(change, complain);
    input.value = "";
  });
  const open = button("plus", t(`${game}_options.${field.name}.file`), () => input.click());
  const making = `${game}_options.${field.name}.make`;
  const files = aboutGame(game).files?.[field.name];
  const own = files
    ? [
        ...keptFiles(files.list).map((file) => button("star", file.name, () => change(file))),
        build(html("a", { class: "button", href: siteUrl(files.maker) }, icon("point"), t(making))),
      ]
    : [];
  const chosen = build(html("bdi", { class: "chosen" }));
  return {
    element: build(html("div", { class: "row file" }, chosen, ...own, open, input)),
    /** @param {any} value @param {boolean} enabled */
    show({ file: name = "" }, enabled) {
      for (const way of [...own, open]) way.hidden = !enabled;
      render(
        chosen,
        field.values.includes(name)
          ? t("setup.from_file", { name })
          : thingsName(`${game}_about.${field.name}`, name),
      );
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
  const change = (/** @type {string} */ name) => (/** @type {any} */ value) =>
    save({ [name]: value });
  const files = fields.map((field) =>
    field.file ? fileChooser(game, field, change(field.name)) : null,
  );
  const settings = build(html("div", { class: "settings" }));
  return room.watch(settings, (table) => {
    if (table.game !== game) return;
    const controls = fields.map((field, place) => {
      const [value, file] = [valuesOf(table)[field.name], files[place]];
      const spec = { ...field, ...wordsFor(game, field), change: change(field.name) };
      if (file && value !== undefined) file.show(value, room.isHost);
      if (aboutGame(game).personal?.[field.name])
        return personalQuestion(game, field.name, value, spec.change, room.isHost);
      return [CONTROLS[field.kind](spec, value, room.isHost), file?.element];
    });
    render(settings, controls);
  });
}

/** @type {Set<{room: Room, part: string, changes: object}>} */
const unanswered = new Set();

/** A change is sent with all the rest, so those that the table has yet to show go with it.
 * @param {Room} room @param {"options" | "house"} part @param {(whole: Record<string, unknown>) => Promise<unknown>} send */
const saver = (room, part, send) => (/** @type {Record<string, unknown>} */ changes) => {
  const latest = { room, part, changes };
  const all = [...unanswered.add(latest)].filter(
    (each) => each.room === room && each.part === part,
  );
  const whole = Object.assign({}, room.table[part], ...all.map((each) => each.changes));
  send(whole).finally(() => unanswered.delete(latest));
};

/** @param {Room} room @param {FormField[]} fields */
export function gameOptions(room, fields) {
  const { game } = room.table;
  const save = saver(room, "options", (options) => room.ask("choose", { game, options }));
  return form(room, fields, ({ shown }) => shown, save);
}

/** @param {Room} room */
export function houseRules(room) {
  const save = saver(room, "house", (house) => room.ask("house", { house }));
  return form(room, room.game.house, ({ house }) => house, save);
}

/** @param {Room} room */
export function lockSwitch(room) {
  const change = (/** @type {boolean} */ locked) => room.ask("lock", { locked });
  const element = build(html("div"));
  return room.watch(element, ({ locked, waiting, you }) => {
    const names = waiting.flatMap(({ device, name }) => (device === you ? [] : name));
    const note = t("setup.lock.note", { names, context: names.length > 0 && "queue" });
    element.hidden = !room.isHost || EDITION === "static";
    render(element, toggle({ title: t("setup.lock"), note, change }, locked));
  });
}
