/** Keeps one whole version of the site, so that it works with no network. */
import { Serwist } from "serwist";
import { meantBy } from "../web/app/static/addresses.js";
import { fetchInto, isForPlay, missingFrom } from "./copy.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = scope.registration.scope;

/** For a file that the copy lacks, when fetching it has failed. If the host has moved on to another
 * version, this one can never be whole, so it retires and all files come from the other.
 * @type {import("serwist").SerwistPlugin} */
const retireIfOutdated = {
  async handlerDidError({ request: { url }, event }) {
    if (event.type !== "fetch") return;
    const { integrity } = files.find((file) => file.url === url.split("?")[0]) ?? {};
    return fetch(url, { integrity, cache: "reload" }).catch(async () => {
      const other = await fetch(url);
      await other.clone().arrayBuffer(); // one that is cut short is only the network's fault
      if (other.status < 500)
        await Promise.all([scope.registration.unregister(), caches.delete(cacheName)]);
      return other;
    });
  },
};

const serwist = new Serwist({
  // @ts-expect-error: the build fills it in.
  precacheEntries: BUILT_FILES,
  precacheOptions: { ignoreURLParametersMatching: [/./], plugins: [retireIfOutdated] },
  clientsClaim: true,
});
const { cacheName } = serwist.precacheStrategy;
/** @type {import("./copy.js").Kept[]} */
const files = [...serwist.getUrlsToPrecacheKeys()].map(([url, key]) => ({
  url,
  key,
  integrity: serwist.getIntegrityForPrecacheKey(key),
}));

// The first version starts empty and at once, so each file is of use as soon as it is here.
// A later one takes the place of a copy that works, so it must be whole.
scope.addEventListener("install", (event) => {
  if (scope.registration.active) serwist.handleInstall(event);
});
scope.addEventListener("activate", serwist.handleActivate);

/** The host is asked first, since it may have other sites under this one. @param {Request} request */
async function hostsOrMeant(request) {
  const meant = meantBy(request.url.slice(root.length));
  const answer = await fetch(request).catch(() => Response.error());
  // A bucket answers 403 for what it does not hold.
  const isMiss = answer.type === "error" || [403, 404].includes(answer.status);
  return isMiss && meant ? Response.redirect(root + meant) : answer;
}

/** Checking a hash would hold every byte back until the last, and the page shows their progress.
 * @param {Request} request */
const keptOrStreamed = async (request) =>
  (await caches.match(request, { cacheName })) ?? fetch(request);

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(`${root}python/`)) return event.respondWith(keptOrStreamed(request));
  const kept = serwist.handleRequest({ request, event });
  if (kept) event.respondWith(kept);
  else if (request.mode === "navigate" && request.method === "GET")
    event.respondWith(hostsOrMeant(request));
});

/** A new version waits until every tab has closed, or until the only one asks for it.
 * @param {ExtendableMessageEvent} event */
async function takeOverIfAlone(event) {
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(root)).length > 1)
    event.source?.postMessage("crowded");
  else await scope.skipWaiting();
}

/** Tells the page "fetching" if anything is missing, and in the end "kept" or "partial".
 * @param {string | undefined} language Asks only for what a game in it needs.
 * @param {MessagePort} page */
async function mend(language, page) {
  const wanted = files.filter(
    ({ url }) => !language || isForPlay(url.slice(root.length), language),
  );
  // Opened anew each time: a cache that has been deleted still answers whoever holds it.
  const missing = async () => missingFrom(await caches.open(cacheName), wanted);
  let isWhole = false;
  try {
    // A page that was loaded by a forced reload does not yet use the copy.
    await scope.clients.claim();
    const lacking = await missing();
    if (lacking.length) {
      page.postMessage("fetching");
      await fetchInto(await caches.open(cacheName), lacking);
    }
    isWhole = !lacking.length || !(await missing()).length;
  } finally {
    page.postMessage(isWhole ? "kept" : "partial");
  }
}

/** One at a time, so that no file is fetched twice. */
let mending = Promise.resolve();

scope.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(takeOverIfAlone(event));
  else if (event.data?.mend) {
    mending = mending.then(() => mend(event.data.language, event.ports[0])).catch(console.warn);
    event.waitUntil(mending);
  }
});
