/** The copy of the site that this device keeps, and its next version. */
import { siteUrl } from "../../net/site.js";

/** @typedef {"unknown" | "fetching" | "partial" | "kept" | "update" | "crowded" | "impossible"} Copy */

const RETRY_MS = 30_000;
const LOOK_EVERY = 3_600_000;

/** Fires "change" when `copy` or `installation` does. */
export const offline = new EventTarget();
/** @type {Copy} */
export let copy = "unknown";
/** The browser's offer to put the site on the home screen. @type {{prompt: () => unknown} | null} */
export let installation = null;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** What is known of the version in use. @type {Copy} */
let found = "unknown";
/** Until Python is here, only what a game needs may share the network with it. */
let wantsAll = false;
let [checkTimer, lookTimer] = [0, 0];
/** @type {Promise<void> | undefined} */
let firstCheck;
/** Chromium puts an update off for minutes if the old version is given work as it stops. */
let isUpdating = false;
let checks = Promise.resolve();

/** @param {Copy} now */
function note(now) {
  copy = now;
  offline.dispatchEvent(new Event("change"));
}

function survey() {
  if (!(registration?.active && registration.waiting)) note(found);
  else if (copy !== "crowded") note("update");
}

/** @param {Copy} now */
function learn(now) {
  found = now;
  survey();
}

/** @param {ServiceWorker | null} version */
function watch(version) {
  if (!version) return;
  version.onstatechange = () => {
    if (version.state === "redundant") lookIn(RETRY_MS);
    survey();
  };
}

/** Done at every check, since any page on the same host's name can undo it. */
async function register() {
  const own = await navigator.serviceWorker.register(siteUrl("service-worker.js"));
  own.onupdatefound = () => watch(own.installing);
  for (const version of [own.installing, own.waiting]) watch(version);
  registration = own;
  survey();
  const version = own.active ?? own.waiting ?? own.installing;
  while (version?.state !== "activated") {
    if (!version || version.state === "redundant") throw new TypeError("It did not install.");
    await new Promise((resolve) =>
      version.addEventListener("statechange", resolve, { once: true }),
    );
  }
  return version;
}

/** @param {ServiceWorker} version @param {string} [language] @returns {Promise<boolean>} */
const mend = (version, language) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      if (data === "fetching") return found !== "partial" && learn("fetching");
      port1.close();
      resolve(data === "kept");
    };
    version.postMessage({ mend: true, language }, [port2]);
  });

async function check() {
  // Browsers withhold it on plain http, and in some private windows.
  if (!("serviceWorker" in navigator)) return learn("impossible");
  clearTimeout(checkTimer);
  const language = wantsAll ? undefined : document.documentElement.lang;
  try {
    if (!(await mend(await register(), language))) learn("partial");
    else if (!language) learn("kept");
  } catch (problem) {
    // A TypeError is the network's; anything else is the browser's refusal.
    learn(problem instanceof TypeError ? "partial" : "impossible");
  }
  clearTimeout(checkTimer);
  if (found === "partial") checkTimer = setTimeout(checkCopy, RETRY_MS);
}

/** Finds out whether the copy is whole, and fetches whatever it lacks. */
export function checkCopy() {
  if (!isUpdating) checks = Promise.all([checks, check()]).then(() => {});
  return checks;
}

/** @param {number} ms */
function lookIn(ms) {
  clearTimeout(lookTimer);
  lookTimer = setTimeout(lookForUpdate, ms);
}

/** A new version that was cut short goes on from the files that it already has. */
async function lookForUpdate() {
  lookIn(LOOK_EVERY);
  checkCopy();
  if (!registration?.installing) await registration?.update().catch(() => lookIn(RETRY_MS));
}

/** Settles once a game could be played to its end with no signal, or that has failed. */
export function keepForPlay() {
  firstCheck ??= checkCopy();
  return firstCheck;
}

export function keepAll() {
  wantsAll = true;
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || checkCopy());
  lookForUpdate();
}

/** Swaps the new version in, unless another tab is open: it may be in a game. */
export async function update() {
  isUpdating = true;
  await checks;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.onmessage = () => {
    isUpdating = false;
    note("crowded");
  };
  if (registration?.waiting) registration.waiting.postMessage("update");
  else location.reload();
}

/** For a page that loses nothing by a reload: swaps in any new version as soon as it is here.
 * @param {AbortSignal} signal */
export function updateWhenReady(signal) {
  if (!navigator.serviceWorker?.controller) return;
  offline.addEventListener("change", () => copy === "update" && !isUpdating && update(), {
    signal,
  });
  register()
    .then(() => registration?.update())
    .catch(console.warn);
}

/** An offer is good for one use. */
export function install() {
  installation?.prompt();
  installation = null;
  note(copy);
}

export function watchInstalling() {
  addEventListener("beforeinstallprompt", (offer) => {
    installation = /** @type {Event & {prompt: () => unknown}} */ (offer);
    note(copy);
  });
  addEventListener("appinstalled", () => {
    installation = null;
    note(copy);
  });
}
