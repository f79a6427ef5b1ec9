/** Which calls go to another phone, and when a table is opened to others again. It fetches the
 * rest only for a device that has invited, or has been invited. */
import { given, isAlias, taken } from "../../../state/invitations.js";
import { prepared } from "../../../ui/assets.js";
import { parts } from "../../../ui/page.js";
import { tableNamed } from "../addresses.js";

/** @import {Carrier} from "../../../net/site.js" */

/** @type {Promise<typeof import("./visiting.js")> | undefined} */
let visiting;

const visitingPart = () => (visiting ??= prepared(import("./visiting.js")));
export const hostingPart = () => prepared(import("./hosting.js"));

/** Whether this page is at a table on another phone, and so needs no Python. */
export const isVisiting = () => isAlias(tableNamed(location.search));

/** It can be used once its `ready` has resolved. @param {string} alias @returns {Carrier} */
function carrierTo(alias) {
  /** @type {Carrier} */
  let real;
  return {
    async ready() {
      real ??= await (await visitingPart()).carrierTo(alias);
    },
    request: (path, asking) => real.request(path, asking),
    connect: (code) => real.connect(code),
    watch: (watcher, signal) => real.watch?.(watcher, signal),
  };
}

/** @type {NonNullable<import("../../../net/site.js").Edition["carrierFor"]>} */
export function carrierFor(path, body) {
  const [, code = ""] = /^tables\/(\w+)/.exec(path) ?? [];
  if (isAlias(code)) return carrierTo(code);
  // The host replays and reviews its own table's records, and no file of the guest's.
  if (/^re(play|view)/.test(path) && typeof body === "string" && isVisiting())
    return carrierTo(tableNamed(location.search));
}

/** What the table will probably show is fetched while the phones meet. @param {string} alias */
function fetchAhead(alias) {
  const summary = taken(alias).read()?.summary;
  if (summary && summary.status !== "lobby") parts.fetchAhead?.(summary.game);
  else prepared(import("../../../pages/table/lobby/lobby.js"));
}

/** For each page that is shown. A TV view in a second window leaves hosting to the first. */
export function followAddress() {
  const code = tableNamed(location.search);
  const isTv = new URLSearchParams(location.search).has("tv");
  if (isVisiting())
    carrierTo(code)
      .ready()
      .then(() => fetchAhead(code));
  else visiting?.then((part) => part.followAddress());
  if (code && !isTv && given(code).read()?.isOpen) hostingPart().then(({ host }) => host(code));
}

/** Inviting ends with the table. @param {string} code */
export function tableRemoved(code) {
  if (given(code).read()) hostingPart().then(({ forget }) => forget(code));
}
