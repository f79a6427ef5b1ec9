/** A finished game, from a table or a file, with all that its first screen needs. */

import { call } from "../../net/api.js";
import { siteUrl } from "../../net/site.js";
import { likeliest, recognise } from "../../state/sitters.js";
import { tokenFor } from "../../state/tickets.js";
import { loadText, stockNames } from "../../ui/text.js";
import { loadReview, STUDY_MS } from "../shared/replay.js";
import { findingsIn } from "./findings.js";

/** @typedef {File | {code: string, number: string}} Source */
/** @typedef {Awaited<ReturnType<typeof study>>} Study */

/** @param {{code: string, number: string}} game */
async function fromTable({ code, number }) {
  const path = `tables/${code}/games/${number}`;
  /** @type {[unknown, import("../../net/frames.js").Sitters]} */
  const [record, { sitters }] = await Promise.all([
    call(`${path}/record`),
    call(path, undefined, { headers: { "volcano-token": tokenFor(code) ?? "" } }),
  ]);
  const save = {
    href: siteUrl(`api/v1/${path}/record`),
    download: `volcano-${code}-${number}.json`,
  };
  return { record: JSON.stringify(record), sitters, table: code, save };
}

/** @param {Source} source @param {boolean} isFresh Whether it opens on the player's moments. */
export async function study(source, isFresh) {
  const isFile = source instanceof File;
  const { record, sitters, table, save } = isFile
    ? { record: source, sitters: [], table: "", save: { href: "", download: source.name } }
    : await fromTable(source);
  /** @type {import("../../net/frames.js").Reviewed} */
  const { game, coached, ...read } = await call("review", record, { patience: STUDY_MS });
  // A copy, since the file itself may move.
  const file = isFile ? { name: source.name, bytes: await source.arrayBuffer() } : undefined;
  const own = file ? new Blob([file.bytes], { type: "application/json" }) : record;
  const played = sitters.length ? sitters : read.sitters;
  const findings = findingsIn(own);
  // The coach thinks while its pictures and words are fetched.
  const unnamed = recognise(played, table, new Map());
  const first = unnamed[likeliest(unnamed)];
  if (isFresh && coached && (first.you || !table)) findings.askOnce(first.seat);
  const [stock, review] = await Promise.all([
    stockNames(read.stock),
    coached ? loadReview(game) : undefined,
    loadText(`${game}_about`),
  ]);
  return {
    ...{ game, table, review, file, findings, record: own },
    save: typeof own === "string" ? save : { ...save, href: URL.createObjectURL(own) },
    sitters: recognise(played, table, stock),
  };
}
