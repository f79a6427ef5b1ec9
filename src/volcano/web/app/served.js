/** The served edition: its tables are on the server that sent the page. */
import { siteUrl } from "../net/site.js";
import { noteInHistory, notesInHistory } from "../state/storage.js";
import { prepared } from "../ui/assets.js";

/** @param {ParentNode} entry */
const buildOf = (entry) => entry.querySelector('meta[name="build"]')?.getAttribute("content");

/** @param {string | null | undefined} build */
function followBuild(build) {
  // The mark survives a reload, so a stale cache cannot make a loop.
  if (!build || build === buildOf(document) || notesInHistory().reloadedFor === build) return;
  noteInHistory({ reloadedFor: build });
  location.reload();
}

/** An upgraded server's modules may not fit those that are here already. */
async function lookForNewBuild() {
  const entry = await (await fetch(siteUrl(""))).text();
  followBuild(buildOf(new DOMParser().parseFromString(entry, "text/html")));
}

/** @type {import("./main.js").Edition} */
export const served = {
  hasServer: true,
  homePath: "",
  tablePath: (code, tv) => `${tv ? "tv" : "t"}/${code}`,
  tableAt(path) {
    const [, kind, typed] = /^(tv?)\/([^/]+)$/.exec(path) ?? [];
    return kind ? { typed, tv: kind === "tv" } : null;
  },
  carrier: {
    ready: async () => {},
    request: (path, asking) => fetch(siteUrl(`api/v1/${path}`), asking),
    connect: (code) =>
      new WebSocket(siteUrl(`api/v1/tables/${code}/socket`).replace(/^http/, "ws")),
  },
  followBuild,
  onMove: () => lookForNewBuild().catch(() => {}),
  parts: { invite: () => prepared(import("../pages/table/invite/served.js")) },
};
