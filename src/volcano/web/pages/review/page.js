/** The review page: it opens a table's finished game, or a saved record. */

import { homeUrl, Refused, siteUrl } from "../../net/site.js";
import { filePicker } from "../../ui/files.js";
import { languageButton } from "../../ui/language.js";
import { keptPlace } from "../../ui/place.js";
import { html, render } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { loadText, t } from "../../ui/text.js";
import { messageOf } from "../../ui/toast.js";
import { offerNextGame } from "../shared/way-back.js";
import { showGame } from "./screens.js";
import { study } from "./study.js";

/** With a copy of the file, since the file itself may move.
 * @typedef {import("./screens.js").Place & {file?: {name: string, bytes: ArrayBuffer}}} Place */
/** @typedef {{opening: "table" | "file" | null, problem: string, dropping: boolean}} Welcome */

export const STYLES = ["pages/review/replay.css", "pages/review/moments.css"];

/** @param {URLSearchParams} params */
export const load = (params) => loadText("replay").then(() => params);

/** @param {Welcome} state @param {(file: File) => unknown} openFile */
function welcome({ opening, problem, dropping }, openFile) {
  const logo = html("img", { src: siteUrl("brand/logo.svg"), alt: "", width: 660, height: 270 });
  const invitation = opening !== "table" && [
    html("h1", {}, t("replay.welcome")),
    html("p", {}, t("replay.invitation")),
    filePicker(t("replay.choose"), openFile, { class: "button primary", id: "choose" }),
    html("p", { class: "soft" }, t("replay.drop")),
  ];
  return html(
    "main",
    { class: "welcome", "data-dropping": dropping },
    html("a", { href: homeUrl(), "aria-label": t("common.home") }, logo),
    html(
      "div",
      { class: "welcome-card stack" },
      invitation,
      html("p", { role: "status" }, opening && t("replay.opening")),
      html("p", { class: "problem", role: "alert" }, problem),
    ),
    languageButton(),
  );
}

/** @param {HTMLElement} root @param {URLSearchParams} params @param {AbortSignal} signal */
export function mount(root, params, signal) {
  const { kept, keep } = keptPlace(signal);
  /** @type {Welcome} */
  let state = { opening: null, problem: "", dropping: false };
  /** Ends the game that is showing. @type {AbortController | undefined} */
  let showing;
  /** And the one that is on its way. @type {AbortController | undefined} */
  let opening;

  /** @param {Partial<Welcome>} changes */
  function update(changes) {
    state = { ...state, ...changes };
    if (!showing) render(root, welcome(state, open));
  }

  /** A record that is already open stays open if this one cannot be.
   * @param {import("./study.js").Source} from @param {Place} place */
  async function open(from, place = {}) {
    opening?.abort();
    const mine = new AbortController();
    opening = mine;
    const isWanted = () => !mine.signal.aborted;
    update({ opening: from instanceof File ? "file" : "table", problem: "" });
    try {
      const game = await study(from, Object.keys(place).length === 0);
      if (!isWanted()) return;
      const { file, table, sitters } = game;
      function begin() {
        showing?.abort();
        [showing, opening] = [mine, undefined];
        if (table) offerNextGame(table, signal);
      }
      mine.signal.addEventListener("abort", () => URL.revokeObjectURL(game.save.href));
      // Whoever only watched has no moments of their own.
      const isOnlooker = table && !sitters.some(({ you }) => you) && !params.has("coach");
      const first = isOnlooker && place.who === undefined ? { watching: {} } : place;
      await showGame(
        root,
        game,
        { place: first, begin, keep: (now) => keep({ ...now, file }) },
        mine.signal,
      );
    } catch (problem) {
      const message = problem instanceof Refused ? await messageOf(problem) : t("replay.failed");
      if (isWanted()) update({ opening: null, problem: message });
      if (isWanted() && showing)
        openSheet(t("replay.not_opened"), html("p", { class: "problem" }, message));
      if (!(problem instanceof Refused)) throw problem;
    }
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    event.preventDefault();
    update({ dropping: event.type === "dragover" });
    if (event.type === "drop" && event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
  }

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
  signal.addEventListener("abort", () => {
    showing?.abort();
    opening?.abort();
  });
  document.title = t("replay.title");
  /** @type {Place} */
  const place = kept ?? {};
  const code = encodeURIComponent(params.get("table") ?? "");
  const number = encodeURIComponent(params.get("game") ?? "1");
  if (place.file) open(new File([place.file.bytes], place.file.name), place);
  else if (code) open({ code, number }, place);
  else update({});
}
