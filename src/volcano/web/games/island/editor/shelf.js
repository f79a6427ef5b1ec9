/** Where a board comes from and where it goes: files, the built-in ones, and this device's own. */

import { call } from "../../../net/api.js";
import { currentPlayer, nameOf } from "../../../state/household.js";
import { keepFiles, keptFiles, MOST_FILES } from "../../../state/progress.js";
import { saveFile } from "../../../ui/assets.js";
import { button } from "../../../ui/fields.js";
import { iconButton } from "../../../ui/icons.js";
import { openTable } from "../../../ui/new-table.js";
import { build, html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { t, thingsName } from "../../../ui/text.js";
import { complain, toast } from "../../../ui/toast.js";
import { ART } from "./art.js";
import { emptied } from "./edits.js";

/** @typedef {import("../types.js").Board} Board */
/** @typedef {import("./draft.js").Draft} Draft */

/** @param {() => Promise<unknown>} deed */
const orComplain = (deed) => () => deed().catch(complain);

/** @type {(one: Board, other: Board) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A line for each list and each space, so that people can read it. @param {Board} board */
const fileText = (board) =>
  `${JSON.stringify(board, null, 2).replace(/\[\n[^[\]]*\]/g, (list) => list.replace(/(,?)\n */g, (_, comma) => comma && ", "))}\n`;

/** @param {string} accept @param {(file: File) => Promise<unknown>} read */
function filePicker(accept, read) {
  const input = build(html("input", { type: "file", accept, hidden: true }));
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await read(input.files[0]).catch(complain);
    input.value = "";
  });
  return input;
}

const keptBoards = () => /** @type {Board[]} */ (keptFiles("boards"));

/** Changes the kept boards for good, or not at all. @param {Board[]} boards */
function shelve(boards) {
  const before = keptBoards();
  if (keepFiles("boards", boards)) return true;
  keepFiles("boards", before);
  return false;
}

/** @param {string} title @param {string} question @param {string} answer @param {() => unknown} deed */
function askFirst(title, question, answer, deed) {
  const yes = button("yes", answer, () => {
    sheet.close();
    deed();
  });
  const sheet = openSheet(title, html("p", {}, question), yes);
}

/** @param {Board} board @param {() => unknown} forgotten */
function forgetCarefully(board, forgotten) {
  const [title, answer] = [t("island_editor.forget", board), t("island_editor.forget.yes")];
  askFirst(title, t("island_editor.forget.sure"), answer, () => {
    if (shelve(keptBoards().filter((each) => !same(each, board)))) forgotten();
    else complain(t("island_editor.forget.refused", board));
  });
}

/** @param {Draft} draft @param {import("./bench.js").Bench} bench @param {Board[]} shipped */
export function openStart(draft, bench, shipped) {
  const blank = () => emptied(shipped[0], t("island_editor.new_name"));

  /** @param {Board} board @param {import("./draft.js").Photo | null} photo */
  function begin(board, photo = null) {
    draft.begin(board, photo);
    bench.choose(board.circuit.length ? "move" : "circuit");
    sheet.close();
  }

  const file = filePicker(".json,application/json", async (chosen) =>
    begin((await call("tools/island/check", chosen)).board),
  );
  /** @param {boolean} afresh */
  function photoWay(afresh) {
    const input = filePicker("image/*", async (chosen) => {
      const photo = await bench.photo.take(chosen);
      if (afresh) return begin(blank(), photo);
      draft.layPhoto(photo);
      sheet.close();
    });
    const way = build(
      button("eye", t("island_editor.start.photo", { context: afresh && "afresh" }), () =>
        input.click(),
      ),
    );
    if (afresh) way.firstChild?.replaceWith(build(ART.photo()));
    way.classList.toggle("primary", afresh);
    return [way, input];
  }

  const own = build(html("div", { class: "stack" }));
  function listOwn() {
    const rows = keptBoards().map((board) => {
      const forget = () => forgetCarefully(board, listOwn);
      const open = button("star", board.name, () => begin(board, draft.photoUnder(board)));
      return build(
        html(
          "div",
          { class: "one-line" },
          open,
          iconButton("close", t("island_editor.forget", board), forget),
        ),
      );
    });
    own.replaceChildren(build(html("h3", {}, t("island_editor.start.own"))), ...rows);
    own.hidden = !rows.length;
  }

  listOwn();
  /** @param {Board} board */
  const called = ({ name }) => thingsName("island_about.board", name);
  /** @param {Board} board */
  function copyOf(board) {
    const name = t("island_editor.copy_name", { name: called(board) });
    return { ...board, name: name.replace(/\p{Cf}/gu, "") }; // a board's name is printable
  }
  const sheet = openSheet(
    t("island_editor.start"),
    ...photoWay(true),
    html(
      "div",
      { class: "menu" },
      ...shipped.map((board) => button("point", called(board), () => begin(copyOf(board)))),
      button("plus", t("island_editor.start.nothing"), () => begin(blank())),
      button("save", t("island_editor.start.file"), () => file.click()),
    ),
    file,
    own,
    ...(draft.can(-1) ? photoWay(false) : []),
    html("p", { class: "soft" }, t("island_editor.start.note")),
  );
  sheet.element.classList.add("ed-start");
}

/** @param {Board} board @param {(kept: Board) => boolean} replaces */
function keep(board, replaces) {
  const others = keptBoards().filter((kept) => !replaces(kept));
  if (others.length >= MOST_FILES)
    return complain(t("island_editor.keep.full", { most: MOST_FILES }));
  if (shelve([...others, board])) toast(t("island_editor.kept", board));
  else complain(t("island_editor.keep.refused", board));
}

/** @param {Board} board */
function keepCarefully(board) {
  const namesake = (/** @type {Board} */ kept) => kept.name === board.name;
  if (keptBoards().every((kept) => !namesake(kept) || same(kept, board)))
    return keep(board, namesake);
  const [title, answer] = [t("island_editor.keep"), t("island_editor.keep.replace")];
  askFirst(title, t("island_editor.keep.namesake", board), answer, () => keep(board, namesake));
}

/** @param {Draft} draft @param {import("./problems.js").Problems} problems @param {AbortSignal} signal */
export function createUses(draft, problems, signal) {
  async function play() {
    const [board, player] = [await problems.demand(), currentPlayer()];
    const seats = [{ name: nameOf(player) }, { bot: "steady" }, { bot: "steady" }];
    const options = { board, pace: player.pace ?? undefined };
    await openTable("island", { options, seats, house: { quick_bots: true } }, signal);
  }

  /** An unfinished board can be saved too, and opened here again. */
  function save() {
    const name = draft
      .board()
      .name.toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-");
    const content = new Blob([fileText(draft.board())], { type: "application/json" });
    saveFile(content, `${name ?? "board"}.json`);
  }

  const playing = button("play", t("island_editor.play"), orComplain(play), {
    class: "button primary",
  });
  const keeping = orComplain(async () => keepCarefully(await problems.demand()));
  const unkept = build(html("p", { class: "ed-unkept", hidden: true }, t("island_editor.unkept")));
  draft.watch(() => {
    // On a phone this card is out of sight.
    if (unkept.hidden && !draft.isKept()) complain(t("island_editor.unkept"));
    unkept.hidden = draft.isKept();
  });
  return build(
    html(
      "div",
      { class: "ed-uses" },
      unkept,
      playing,
      button("star", t("island_editor.keep"), keeping),
      button("save", t("island_editor.save"), save),
    ),
  );
}
