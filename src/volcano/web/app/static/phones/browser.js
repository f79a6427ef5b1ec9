/** What hosts and guests both ask of the page that they are in. */
import { siteUrl } from "../../../net/site.js";
import { tablePath } from "../addresses.js";

/** Plain http has no WebCrypto, and some browsers have WebRTC turned off. */
export const canMeet = () => !!crypto.subtle && typeof RTCPeerConnection === "function";

/** @param {string} name */
const fromBuild = (name) =>
  document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";

/** @returns {import("../../../net/peer/messages.js").Servers} */
export const servers = () => JSON.parse(fromBuild("meeting"));

/** It changes with the shape of any frame or view. */
export const framesVersion = () => fromBuild("frames");

/** The keys are in the fragment, which a browser sends to nobody. Some apps end a link before a last
 * "-" or "_", and a secret's last letter is never either.
 * @param {string} alias @param {{hostKey: string, secret: string}} keys @param {boolean} [tv] */
export function linkTo(alias, { hostKey, secret }, tv) {
  // This page's own path is one that the site's host is known to serve with its query.
  const [file, query] = tablePath(alias, tv).split("?");
  const page = location.href.startsWith(siteUrl("table?")) ? "table" : file;
  return siteUrl(`${page}?${query}#${hostKey}${secret}`);
}
