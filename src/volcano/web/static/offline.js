/** The copy of the site that this device keeps, and its next version. */
import { siteUrl } from "../base/dom.js";

const RETRY_MS = 30_000;
const LOOK_EVERY = 3_600_000;

/** Fires "change" when `copy` or `installation` does. */
export const offline = new EventTarget();
/** @type {"none" | "fetching" | "kept" | "update" | "crowded" | "impossible"} */
export let copy = "none";
/** The browser's offer to put the site on the home screen. @type {{prompt: () => unknown} | null} */
export let installation = null;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let timer = 0;

/** @param {typeof copy} now */
function note(now) {
  copy = now;
  offline.dispatchEvent(new Event("change"));
}

function survey() {
  const { active, waiting, installing } = registration ?? {};
  for (const version of [active, waiting, installing]) if (version) version.onstatechange = survey;
  if (active && waiting) note("update");
  else note(active?.state === "activated" ? "kept" : "fetching");
}

/** @this {ServiceWorker} */
function retryIfFailed() {
  if (this.state === "redundant") lookIn(RETRY_MS);
}

/** @param {number} ms */
function lookIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(look, ms);
}

/** Fetches any version that is not here whole. It goes on from the files that it already has. */
async function look() {
  lookIn(LOOK_EVERY);
  try {
    registration = await navigator.serviceWorker.register(siteUrl("service-worker.js"));
    registration.onupdatefound = () => {
      registration?.installing?.addEventListener("statechange", retryIfFailed);
      survey();
    };
    registration.installing?.addEventListener("statechange", retryIfFailed);
    survey();
    if (!registration.installing) await registration.update();
  } catch (problem) {
    // A TypeError is the network's; anything else is the browser's refusal.
    if (problem instanceof TypeError) lookIn(RETRY_MS);
    else if (!registration) note("impossible");
  }
}

export function keepOffline() {
  // Browsers withhold it on plain http, and in some private windows.
  if (!("serviceWorker" in navigator)) return note("impossible");
  addEventListener("online", look);
  look();
}

/** Swaps the new version in, unless another tab is open: it may be in a game. */
export function update() {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.onmessage = () => note("crowded");
  registration?.waiting?.postMessage("update");
}

/** An offer is good for one use. */
export function install() {
  installation?.prompt();
  installation = null;
  note(copy);
}

addEventListener("beforeinstallprompt", (offer) => {
  installation = /** @type {any} */ (offer);
  note(copy);
});
addEventListener("appinstalled", () => {
  installation = null;
  note(copy);
});
