/** Where a board comes from and where it goes: files, the built-in ones, and this device's own. */

import { call } from "../../../net/api.js";
import { siteUrl } from "../../../net/site.js";
import { tableName } from "../../../state/company.js";
import { currentPlayer, keepFiles, keptFiles, MOST_FILES } from "../../../state/progress.js";
import { button } from "../../../ui/fields.js";
import { filePicker, saveFile } from "../../../ui/files.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { openTable } from "../../../ui/new-table.js";
import { go } from "../../../ui/page.js";
import { html } from "../../../ui/render.js";
import { askFirst, openSheet } from "../../../ui/sheet.js";
import { t, thingsName } from "../../../ui/text.js";
import { complain, toast } from "../../../ui/toast.js";
import { ART } from "./art.js";
import { same } from "./draft.js";
import { emptied } from "./edits.js";

/** @import {Board} from "../types.js" */
/** @import {Draft, Photo} from "./draft.js" */

const PRINTING = "print.html?game=island&draft";

/** A line for each list and each space, so that people can read it. @param {Board} board */
const fileText = (board) =>
  `${JSON.stringify(board, null, 2).replace(/\[\n[^[\]]*\]/g, (list) => list.replace(/(,?)\n */g, (_, comma) => comma && ", "))}\n`;

const keptBoards = () => /** @type {Board[]} */ (keptFiles("boards"));

/** Changes the kept boards for good, or not at all. @param {Board[]} boards */
function shelve(boards) {
  const before = keptBoards();
  if (keepFiles("boards", boards)) return true;
  keepFiles("boards", before);
  return false;
}

/** @param {Board} board @param {() => unknown} forgotten */
function forgetCarefully(board, forgotten) {
  const [title, answer] = [t("island_editor.forget", board), t("island_editor.forget.yes")];
  function forget() {
    if (shelve(keptBoards().filter((each) => !same(each, board)))) forgotten();
    else complain(t("island_editor.forget.refused", board));
  }
  askFirst(title, t("island_editor.forget.sure"), [[icon("yes"), answer], "", forget]);
}

/** @param {Draft} draft @param {import("./bench.js").Bench} bench
 * @param {import("./photo.js").Tracing} tracing @param {Board[]} shipped */
export function openStart(draft, bench, tracing, shipped) {
  const blank = () => emptied(shipped[0], t("island_editor.new_name"));

  /** @param {Board} board @param {Photo | null} photo */
  function begin(board, photo = null) {
    draft.begin(board, photo);
    bench.choose(board.circuit.length ? "move" : "circuit");
    sheet.close();
  }

  /** @param {File} file */
  const openFile = (file) =>
    call("tools/island/check", file).then(({ board }) => begin(board), complain);
  /** @param {File} file */
  const traceAfresh = (file) => tracing.take(file).then((photo) => begin(blank(), photo), complain);
  /** @param {File} file */
  const layUnder = (file) => tracing.take(file).then(draft.layPhoto).then(sheet.close, complain);

  function own() {
    const rows = keptBoards().map((board) =>
      html(
        "div",
        { key: board.name, class: "one-line" },
        button("star", board.name, () => begin(board, draft.photoUnder(board))),
        iconButton("close", t("island_editor.forget", board), () =>
          forgetCarefully(board, sheet.draw),
        ),
      ),
    );
    const title = html("h3", {}, t("island_editor.start.own"));
    return rows.length > 0 && html("div", { class: "stack" }, title, rows);
  }

  /** @param {Board} board */
  const called = ({ name }) => thingsName("island_about.board", name);
  /** @param {Board} board */
  function copyOf(board) {
    const name = t("island_editor.copy_name", { name: called(board) });
    return { ...board, name: name.replace(/\p{Cf}/gu, "") }; // a board's name is printable
  }
  const accept = "image/*";
  const afresh = [ART.photo(), t("island_editor.start.photo", { context: "afresh" })];
  const sheet = openSheet(
    { title: t("island_editor.start"), look: "ed-start" },
    filePicker(afresh, traceAfresh, { accept, class: "button primary" }),
    html(
      "div",
      { class: "menu" },
      shipped.map((board) => button("point", called(board), () => begin(copyOf(board)))),
      button("plus", t("island_editor.start.nothing"), () => begin(blank())),
      filePicker([icon("save"), t("island_editor.start.file")], openFile),
    ),
    own,
    draft.can(-1) &&
      filePicker([icon("eye"), t("island_editor.start.photo")], layUnder, { accept }),
    html("p", { class: "soft" }, t("island_editor.start.note")),
  );
}

/** In place of any namesake. @param {Board} board */
function keep(board) {
  const others = keptBoards().filter(({ name }) => name !== board.name);
  if (others.length >= MOST_FILES)
    return complain(t("island_editor.keep.full", { most: MOST_FILES }));
  if (shelve([...others, board])) toast(t("island_editor.kept", board));
  else complain(t("island_editor.keep.refused", board));
}

/** @param {Board} board */
function keepCarefully(board) {
  if (keptBoards().every((kept) => kept.name !== board.name || same(kept, board)))
    return keep(board);
  const [title, answer] = [t("island_editor.keep"), t("island_editor.keep.replace")];
  const question = t("island_editor.keep.namesake", board);
  askFirst(title, question, [[icon("yes"), answer], "", () => keep(board)]);
}

/** @param {Board} board @param {AbortSignal} signal */
function play(board, signal) {
  const player = currentPlayer();
  const seats = [{ name: tableName(player) }, { bot: "steady" }, { bot: "steady" }];
  const options = { board, pace: player.pace ?? undefined };
  openTable("island", { options, seats, house: { quick_bots: true } }, signal, [player]);
}

/** An unfinished board can be saved too, and opened here again. @param {Board} board */
function save(board) {
  const words = board.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const content = new Blob([fileText(board)], { type: "application/json" });
  saveFile(content, `${words?.join("-") ?? "board"}.json`);
}

/** @param {Draft} draft @param {import("./checks.js").IfSound} ifSound @param {AbortSignal} signal */
export const uses = (draft, ifSound, signal) =>
  html(
    "div",
    { class: "ed-uses" },
    !draft.isKept() && html("p", { class: "ed-unkept" }, t("island_editor.unkept")),
    button("play", t("island_editor.play"), () => ifSound((board) => play(board, signal)), {
      class: "button primary",
    }),
    button("star", t("island_editor.keep"), () => ifSound(keepCarefully)),
    button("save", t("island_editor.save"), () => save(draft.board())),
    button("print", t("island_editor.print"), () => ifSound(() => go(siteUrl(PRINTING)))),
  );
