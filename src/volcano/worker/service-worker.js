/** Keeps one whole version of the site, so that it works with no network. */
import { Serwist } from "serwist";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

new Serwist({
  // @ts-expect-error: the build fills it in.
  precacheEntries: BUILT_FILES,
  precacheOptions: { ignoreURLParametersMatching: [/./] },
  clientsClaim: true,
}).addEventListeners();

// A new version waits until every tab has closed, or until the only one asks for it.
scope.addEventListener("message", (event) => {
  async function takeOverIfAlone() {
    const tabs = await scope.clients.matchAll({ includeUncontrolled: true });
    const ours = tabs.filter(({ url }) => url.startsWith(scope.registration.scope));
    if (ours.length > 1) event.source?.postMessage("crowded");
    else await scope.skipWaiting();
  }
  if (event.data === "update") event.waitUntil(takeOverIfAlone());
});
