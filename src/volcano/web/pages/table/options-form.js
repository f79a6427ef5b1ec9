/** A game's options and the table's settings, which the host sets and everyone sees. */

import { call } from "../../net/api.js";
import { siteUrl } from "../../net/site.js";
import { GAMES } from "../../state/games.js";
import { keptFiles } from "../../state/progress.js";
import { gameOffer, isHost } from "../../state/table.js";
import { prepared } from "../../ui/assets.js";
import { choice, prepare as prepareFields, stepper, toggle } from "../../ui/fields.js";
import { filePicker } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { html } from "../../ui/render.js";
import { loadText, t, thingsName } from "../../ui/text.js";
import { complain } from "../../ui/toast.js";
import { aboutGame, prepare as prepareAbout } from "../shared/about.js";
import { openTableSheet } from "./sheet.js";

/** @import {FormField} from "../../net/frames.js" */
/** @import {TableState} from "../../state/table.js" */
/** @import {Visit} from "./visit.js" */
/** @typedef {Record<string, unknown>} Values By the fields' names. */

/** By game. @type {Record<string, import("../../ui/stage.js").OwnForm | undefined>} */
const ownForms = {};

/** @param {string} game */
async function fetchOwnForm(game) {
  if (aboutGame(game).form)
    ownForms[game] = await prepared(import(siteUrl(`games/${game}/form.js`)));
}

export const prepare = () =>
  Promise.all([
    prepareAbout().then(() => Promise.all(GAMES.map(fetchOwnForm))),
    prepareFields(),
    loadText(...GAMES.map((game) => `${game}_options`)),
  ]);

const CONTROLS = { choice, stepper, switch: toggle };

/** @param {string} game @param {FormField} field */
function wordsFor(game, { name, unit = 1, file, common }) {
  const key = common ? `setup.house.${name}` : `${game}_options.${name}`;
  /** @param {unknown} value */
  function label(value) {
    if (file) return thingsName(`${game}_about.${name}`, String(value));
    const context = String(value ?? "none").replace("+", "plus_");
    const [amount, share] = [Number(value) * unit, Number(value) / 100];
    return t(`${key}.value`, { context, value, amount, share });
  }
  return { title: t(key), note: t(`${key}.note`), label };
}

/** The name inside the file that a value was read from, if it was. @param {unknown} value */
const fileName = (value) => /** @type {{file?: string} | null} */ (value)?.file;

/** A game puts its first questions to everyone, and keeps the rest for those who look.
 * @param {TableState} state */
function optionGroups(state) {
  const { options, first } = gameOffer(state);
  const rest = options.filter(({ name }) => first.length && !first.includes(name));
  return { first: options.filter((field) => !rest.includes(field)), rest };
}

/** @param {string} game @param {FormField[]} fields @param {Values} values */
const unusual = (game, fields, values) =>
  fields.flatMap((field) => {
    const { [field.name]: value = field.usual } = values;
    if (value === field.usual) return [];
    const { title, note, label } = wordsFor(game, field);
    if (aboutGame(game).personal?.[field.name]) return { line: label(value), note };
    const said =
      field.kind === "switch"
        ? { context: value ? "on" : "off" }
        : { label: label(fileName(value) ?? value) };
    return { line: t("setup.house_rule", { title, ...said }), note };
  });

/** For the lobby: all that the host has changed, in a few words.
 * @param {TableState} state */
export function choicesInBrief(state) {
  const { game, shown, house } = state.table;
  // A file has its own picture.
  const fields = gameOffer(state).options.filter(({ name }) => fileName(shown[name]) === undefined);
  const options = unusual(game, fields, shown);
  // Every table that these pages open has quick bots.
  const settings = gameOffer(state).house.filter(({ name }) => name !== "quick_bots");
  return [...options, ...unusual(game, settings, house)].map(({ line }) => line);
}

/** The options, beyond the first questions, in which this table departs from the usual rules.
 * @param {TableState} state */
export function departures(state) {
  const { options, first } = gameOffer(state);
  const rest = options.filter(({ name, file }) => !file && !first.includes(name));
  const lines = unusual(state.table.game, rest, state.table.options).map(({ line, note }) =>
    html("p", {}, html("b", {}, line), " ", html("span", { class: "soft" }, note)),
  );
  const title = html("h3", {}, t("setup.house_rules"));
  return lines.length > 0 && html("section", { class: "card stack" }, title, lines);
}

/** @param {string} game @param {FormField} field @param {(value: unknown) => unknown} change */
function fileChooser(game, { name }, change) {
  const read = (/** @type {File} */ file) =>
    call(`options/${game}/${name}`, file).then(change, complain);
  const own = aboutGame(game).files?.[name];
  const maker = own && { class: "button", href: siteUrl(own.maker) };
  /** @param {{name: string}} file */
  const kept = (file) =>
    html(
      "button",
      { type: "button", class: "button", onclick: () => change(file) },
      ownForms[game]?.fileArt(file),
      html("bdi", {}, file.name),
    );
  return [
    own && keptFiles(own.list).map(kept),
    maker && html("a", maker, icon("point"), t(`${game}_options.${name}.make`)),
    filePicker([icon("plus"), t(`${game}_options.${name}.file`)], read),
  ];
}

/** The picture and name of an option that was read from a file, if one was. @param {TableState} state */
export function filePicture(state) {
  const { game, shown, options } = state.table;
  const field = gameOffer(state).options.find(({ name }) => fileName(shown[name]) !== undefined);
  if (!field) return null;
  const file = fileName(shown[field.name]) ?? "";
  const name = field.values.includes(file)
    ? t("setup.from_file", { name: file })
    : wordsFor(game, field).label(file);
  const art = ownForms[game]?.fileArt(options[field.name]);
  return html("span", { class: "chosen" }, art, html("bdi", {}, name));
}

/** Gives what sketches a field's control.
 * @param {TableState} state @param {Values} values @param {(changes: Values) => unknown} save */
const controls = (state, values, save) => (/** @type {FormField} */ field) => {
  const [{ game }, enabled] = [state.table, isHost(state)];
  const change = (/** @type {unknown} */ to) => save({ [field.name]: to });
  const spec = { ...wordsFor(game, field), values: field.values, change };
  const control = CONTROLS[field.kind](spec, values[field.name], enabled);
  if (!field.file) return control;
  const ways = enabled && fileChooser(game, field, change);
  return [control, html("div", { class: "row file" }, filePicture(state), ways)];
};

/** @param {import("../../ui/render.js").Child[]} parts */
const form = (...parts) => html("div", { class: "settings" }, parts);

/** A change is sent with all the rest, so those that the table has yet to show go with it.
 * @param {() => Values} known @param {(whole: Values) => Promise<unknown>} send */
function saver(known, send) {
  /** @type {Set<Values>} */
  const unanswered = new Set();
  return (/** @type {Values} */ changes) =>
    send(Object.assign({}, known(), ...unanswered.add(changes))).finally(() =>
      unanswered.delete(changes),
    );
}

/** The few choices that most tables make, and a drawer with all the house rules. @param {Visit} visit */
export function gameChoices(visit) {
  const settings = tableSettings(visit);
  const save = saver(
    () => visit.state.table.options,
    (options) => visit.ask("choose", { game: visit.state.table.game, options }),
  );
  return () => {
    const { state } = visit;
    const [own, control] = [ownForms[state.table.game], controls(state, state.table.shown, save)];
    const { first, rest } = optionGroups(state);
    const plain = (/** @type {FormField[]} */ fields) =>
      fields.filter(({ name }) => !own?.REPLACED.includes(name)).map(control);
    const named = (/** @type {string} */ name) =>
      rest.filter((field) => field.name === name).map(control);
    const summary = html("summary", { class: "button" }, icon("up"), t("setup.options"));
    const rules = form(
      own?.ownRules(state.table, save, named, isHost(state)),
      plain(rest.filter(({ file }) => !file)),
    );
    return html(
      "div",
      {},
      form(plain([...first, ...rest.filter(({ file }) => file)])),
      html("details", { class: "drawer" }, summary, rules, settings()),
    );
  };
}

/** @param {Visit} visit */
function tableSettings(visit) {
  const known = () => visit.state.table.house;
  const save = saver(known, (house) => visit.ask("house", { house }));
  return () => form(gameOffer(visit.state).house.map(controls(visit.state, known(), save)));
}

/** @param {Visit} visit */
export const openTableSettings = (visit) =>
  openTableSheet(visit, t("setup.options"), tableSettings(visit));
