/** The replay page: it opens a table's finished game, or a saved record. */

import { call } from "../../net/api.js";
import { homeUrl, Refused, siteUrl } from "../../net/site.js";
import { prepared } from "../../ui/assets.js";
import { filePicker } from "../../ui/file-picker.js";
import { languageButton } from "../../ui/language.js";
import { keptPlace } from "../../ui/place.js";
import { html, render } from "../../ui/render.js";
import { openSheet } from "../../ui/sheet.js";
import { loadText, t } from "../../ui/text.js";
import { messageOf } from "../../ui/toast.js";
import { loadStage, replayOf } from "../shared/replay.js";
import { showReplay } from "./viewer.js";
import { offerNextGame } from "./way-back.js";

/** With a copy of the file, since the file itself may move.
 * @typedef {Partial<import("./viewer.js").Place> & {file?: {name: string, bytes: ArrayBuffer}}} Place */
/** @typedef {{opening: "table" | "file" | null, problem: string, dropping: boolean}} Welcome */

export const STYLES = ["pages/review/replay.css"];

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

/** All that showing it needs. @param {string | File} record */
async function study(record) {
  const replay = await replayOf(record);
  const [mountStage, coach, file] = await Promise.all([
    loadStage(replay.game, replay),
    replay.review ? prepared(import(siteUrl(`games/${replay.game}/review/review.js`))) : null,
    record instanceof File
      ? record.arrayBuffer().then((bytes) => ({ name: record.name, bytes }))
      : undefined,
    loadText(`${replay.game}_about`),
  ]);
  return { replay, mountStage, drawReview: coach?.drawReview, file };
}

/** @param {HTMLElement} root @param {URLSearchParams} params @param {AbortSignal} signal */
export function mount(root, params, signal) {
  const { kept, keep } = keptPlace(signal);
  /** @type {Welcome} */
  let state = { opening: null, problem: "", dropping: false };
  /** Ends the replay that is showing. @type {AbortController | undefined} */
  let showing;
  let latest = 0;
  let table = "";

  /** @param {Partial<Welcome>} changes */
  function update(changes) {
    state = { ...state, ...changes };
    if (!showing) render(root, welcome(state, open));
  }

  /** A record that is already open stays open if this one cannot be.
   * @param {File | {code: string, number: string}} from @param {Place} place */
  async function open(from, place = {}) {
    const mine = ++latest;
    const isWanted = () => mine === latest && !signal.aborted;
    const isFile = from instanceof File;
    const path = isFile ? "" : `tables/${from.code}/games/${from.number}/record`;
    update({ opening: isFile ? "file" : "table", problem: "" });
    try {
      const { file, ...studied } = await study(isFile ? from : JSON.stringify(await call(path)));
      if (!isWanted()) return;
      const source = isFile
        ? { href: URL.createObjectURL(from), download: from.name }
        : { href: siteUrl(`api/v1/${path}`), download: `volcano-${from.code}-${from.number}.json` };
      if (!isFile) table = from.code;
      if (!isFile) offerNextGame(table, signal);
      showing?.abort();
      showing = new AbortController();
      showing.signal.addEventListener("abort", () => URL.revokeObjectURL(source.href));
      const opened = { ...studied, source, table, place, atCoach: params.has("coach") };
      showReplay(root, { ...opened, keep: (now) => keep({ ...now, file }) }, showing.signal);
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
  signal.addEventListener("abort", () => showing?.abort());
  document.title = t("replay.title");
  /** @type {Place} */
  const place = kept ?? {};
  const code = encodeURIComponent(params.get("table") ?? "");
  const number = encodeURIComponent(params.get("game") ?? "1");
  if (place.file) open(new File([place.file.bytes], place.file.name), place);
  else if (code) open({ code, number }, place);
  else update({});
}
