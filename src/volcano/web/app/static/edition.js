/** The static edition: its tables are in a worker, and a copy of the site is kept for use offline. */

import { carrierFor as carrierOf, Refused, siteUrl } from "../../net/site.js";
import { connect, request } from "../../net/worker/carrier.js";
import { begin, engine, ready as running, state } from "../../net/worker/engine.js";
import { hadStore, myTables } from "../../state/tickets.js";
import { prepared } from "../../ui/assets.js";
import { saveFile } from "../../ui/files.js";
import { complain } from "../../ui/toast.js";
import { linkClicked } from "../router.js";
import { asHostSpells, tableAt, tablePath } from "./addresses.js";
import { keepAll, keepForPlay, watchInstalling } from "./offline.js";
import { carrierFor, followAddress, isVisiting, tableRemoved } from "./phones/routing.js";
import { prepare as prepareProgress, showProgress } from "./progress.js";

const RECORD = /^api\/v1\/(tables\/(\w+)\/games\/(\d+)\/record)$/;
// After this, a game that may need the network is better than no game.
const COPY_WITHIN_MS = 15_000;
/** @type {Promise<unknown> | undefined} */
let playable;
let isFetching = false;

export const prepare = prepareProgress;

const startPython = () =>
  begin({ hadStore: () => hadStore.read() ?? myTables().length > 0, noteStore: hadStore.write });

/** A game must not begin that could not be finished if the signal went. */
async function ready() {
  startPython();
  showProgress();
  const pause = () => new Promise((resolve) => setTimeout(resolve, COPY_WITHIN_MS));
  playable ??= Promise.race([keepForPlay(), running().then(pause)]);
  await playable;
  await running();
}

/** No server is there to answer a link to a record. @param {MouseEvent} click */
async function saveRecord(click) {
  const [, path, code, number] = RECORD.exec(linkClicked(click).replace(siteUrl(""), "")) ?? [];
  if (!path) return;
  click.preventDefault();
  const carrier = carrierOf(path);
  await carrier.ready();
  const answer = await carrier.request(path);
  if (!answer.ok) return complain(new Refused((await answer.json()).error));
  saveFile(await answer.blob(), `volcano-${code}-${number}.json`);
}

/** @type {import("../../net/site.js").Carrier["request"]} */
function ownRequest(path, asking) {
  const [, code] = /^tables\/(\w+)$/.exec(path) ?? [];
  if (code && asking?.method === "DELETE") tableRemoved(code);
  return request(path, asking);
}

/** Python and the copy wait until there is something to look at, and a guest needs neither. */
function fetchTheRest() {
  if (isFetching || isVisiting()) return;
  isFetching = true;
  // The copy is also kept when Python cannot start, since the next version may mend that.
  const stuck = new Promise((resolve) => {
    const check = () => state.trouble && state.trouble !== "download" && resolve(null);
    engine.addEventListener("news", check);
    check();
  });
  Promise.race([ready(), stuck]).then(keepAll);
}

function onStart() {
  // Once the site is kept here, Python takes no bandwidth from the page.
  if (navigator.serviceWorker?.controller && !isVisiting()) startPython();
  followAddress();
  // An iPhone's installed app starts with no copy, so on any host its first address must name a file.
  // Elsewhere that address is what tells a browser that the app is the one already installed.
  const manifest = document.querySelector("link[rel=manifest]");
  if ("standalone" in navigator) manifest?.setAttribute("href", siteUrl("apple.webmanifest"));
  addEventListener("click", saveRecord);
  watchInstalling();
}

/** @type {import("../main.js").Edition} */
export const staticEdition = {
  hasServer: false,
  textContext: "static",
  homePath: "index.html",
  tablePath,
  tableAt,
  carrier: { ready, request: ownRequest, connect },
  carrierFor,
  followBuild() {},
  spell: (url) =>
    fetch(url.split(/[?#]/)[0]).then(
      (answer) => asHostSpells(url, answer),
      () => url,
    ),
  onStart,
  onFirstPage: fetchTheRest,
  onMove() {
    followAddress();
    fetchTheRest();
  },
  parts: {
    invite: () => prepared(import("./phones/invite.js")),
    device: () => prepared(import("./device.js")),
    // Python may still be starting, which is time enough to fetch the next screen.
    fetchAhead(/** @type {string} */ game) {
      prepared(import("../../pages/table/page.js"));
      prepared(import("../../pages/table/play/play.js"));
      prepared(import(siteUrl(`games/${game}/game.js`)));
    },
  },
};
