/** Choosing among this device's players, and taking their progress elsewhere. */

import { call } from "../../net/api.js";
import { merge, unite } from "../../state/merging.js";
import * as kept from "../../state/progress.js";
import { readAloud } from "../../state/settings.js";
import { saveFile } from "../../ui/assets.js";
import { button, oneLineForm, prepare } from "../../ui/fields.js";
import { icon, iconButton } from "../../ui/icons.js";
import { needs } from "../../ui/modules.js";
import { messageOf } from "../../ui/problems.js";
import { build, html, render } from "../../ui/render.js";
import { seatMark } from "../../ui/seats.js";
import { openSheet } from "../../ui/sheet.js";
import { t } from "../../ui/text.js";

needs(prepare());

// As in volcano/core/printable.py.
const NAME_LENGTH = 20;

/** @param {kept.Player} player */
function calledBy(player) {
  const number = kept.progress().players.findIndex(({ id }) => id === player.id) + 1;
  return kept.nameOf(player) ?? t("common.player", { number });
}

/** @param {kept.Player} player */
const starsOf = ({ results }) => Object.values(results).reduce((sum, { stars }) => sum + stars, 0);

/** @param {{own: kept.Player, among: kept.Player[]}} doubt @param {() => void} answered */
function askWhoIs({ own, among }, answered) {
  /** @param {string} label @param {string} [id] */
  const answer = (label, id) => {
    const onclick = () => {
      if (id) unite(own.id, id);
      sheet.close();
      answered();
    };
    return build(html("button", { class: id ? "button sand" : "button", onclick }, label));
  };
  const sheet = openSheet(
    t("journey.same", { name: calledBy(own) }),
    html("p", {}, t("journey.same.note")),
    ...among.map((other) => answer(calledBy(other), other.id)),
    answer(t("journey.same.nobody")),
  );
}

/** @param {() => void} redraw */
function openPlayers(redraw) {
  let { pace } = kept.currentPlayer();
  function changed() {
    // Reading aloud goes with the young children's pace, from one player to the next.
    const now = kept.currentPlayer().pace;
    if ((now === "young") !== (pace === "young")) readAloud.write(now === "young");
    pace = now;
    redraw();
  }
  const list = build(html("ul", { class: "who-list" }));
  const news = build(html("p", { class: "who-news", role: "status" }));
  const note = build(html("p", { class: "soft" }));
  const file = build(
    html("input", { type: "file", accept: ".json,application/json", hidden: true }),
  );

  /** A name as tables take it, or null once the reason has been shown. @param {string} typed @param {string} [id] */
  async function checked(typed, id) {
    const player = { id: "new", name: typed, pace: null, results: {} };
    try {
      const [{ name }] = (await call("progress", JSON.stringify({ format: 1, players: [player] })))
        .players;
      const same = (/** @type {kept.Player} */ other) =>
        other.id !== id && kept.sameName(calledBy(other), name);
      if (!kept.progress().players.some(same)) return /** @type {string} */ (name);
      render(news, t("journey.name_taken", { name }));
    } catch (problem) {
      render(news, await messageOf(problem));
    }
    return null;
  }

  /** @param {kept.Player} player */
  function confirmRemoval(player) {
    const values = { name: calledBy(player), count: starsOf(player) };
    const onclick = () => {
      kept.removePlayer(player.id);
      question.close();
      draw();
    };
    const question = openSheet(
      t("journey.remove", values),
      html("p", {}, t("journey.remove.note", values)),
      html("button", { class: "button primary", onclick }, t("journey.remove", values)),
    );
  }

  /** @param {kept.Player} player @param {number} place */
  function row(player, place) {
    const [name, current] = [calledBy(player), player.id === kept.currentPlayer().id];
    const choose = () => {
      kept.choosePlayer(player.id);
      sheet.close();
    };
    const field = build(
      html("input", {
        class: "field",
        dir: "auto",
        maxlength: NAME_LENGTH,
        value: name,
      }),
    );
    field.setAttribute("aria-label", t("setup.name_of", { number: place + 1 }));
    field.addEventListener("change", async () => {
      const renamed = await checked(field.value, player.id);
      if (renamed) kept.editPlayer(player.id, { name: renamed });
      field.value = calledBy({ ...player, name: renamed ?? player.name });
      changed();
    });
    const chooser = {
      class: current ? "button sand" : "button",
      "aria-pressed": `${current}`,
      onclick: choose,
    };
    return build(
      html(
        "li",
        {},
        html(
          "button",
          { ...chooser, "aria-label": t("journey.play_as", { name, count: starsOf(player) }) },
          seatMark(place % 6),
          html("span", {}, `${starsOf(player)}`),
          icon("star"),
        ),
        field,
        iconButton("close", t("journey.remove", { name }), () => confirmRemoval(player)),
      ),
    );
  }

  const spec = { label: t("journey.new_player"), action: t("journey.add"), most: NAME_LENGTH };
  const adding = build(
    oneLineForm(spec, async (typed) => {
      const name = await checked(typed);
      if (!name) return false;
      kept.addPlayer(name);
      sheet.close();
      return true;
    }),
  );

  function draw() {
    const { players } = kept.progress();
    list.replaceChildren(...players.map(row));
    render(note, t(kept.keptProgress.isStored() ? "journey.kept_here" : "journey.unsaved"));
    adding.hidden = players.length >= kept.MOST_PLAYERS;
    changed();
  }

  function save() {
    const { format, players, boards } = kept.progress();
    const named = players.map((player) => ({ ...player, name: kept.nameOf(player) }));
    const content = JSON.stringify({ format, players: named, boards }, null, 1);
    saveFile(new Blob([content], { type: "application/json" }), "volcano-progress.json");
  }

  /** @param {kept.Progress} loaded */
  function takeIn(loaded) {
    const merged = merge(loaded);
    const most = { most: kept.MOST_PLAYERS, boards: kept.MOST_BOARDS };
    if (!merged) return render(news, t("journey.crowded", most));
    const count = loaded.players.length;
    render(news, t("journey.loaded", { count }));
    if (merged.doubt) askWhoIs(merged.doubt, draw);
  }

  file.addEventListener("change", async () => {
    try {
      const loaded = file.files?.[0] && (await call("progress", file.files[0]));
      if (loaded) takeIn(loaded);
    } catch (problem) {
      render(news, t("journey.not_loaded", { why: await messageOf(problem) }));
    }
    file.value = "";
    draw();
  });

  const load = button("plus", t("journey.load"), () => file.click());
  const files = build(
    html("div", { class: "menu" }, button("save", t("journey.save"), save), load, file),
  );
  const sheet = openSheet(t("journey.players"), list, adding, news, note, files);
  sheet.signal.addEventListener("abort", () => {
    changed();
    /** @type {HTMLElement | null} */ (document.querySelector(".who-button"))?.focus({
      preventScroll: true,
    });
  });
  draw();
}

/** @param {() => void} changed */
export function playerButton(changed) {
  const name = calledBy(kept.currentPlayer());
  const own = { class: "button who-button", "aria-label": t("journey.change_player", { name }) };
  return build(
    html(
      "button",
      { ...own, onclick: () => openPlayers(changed) },
      icon("people"),
      html("bdi", {}, name),
    ),
  );
}
