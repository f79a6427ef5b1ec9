/** Keeping the screen on, and noticing when it has been off. */

/** @type {Set<string>} */
const reasons = new Set();
let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let asking = false;

async function renew() {
  if (asking) return;
  if (wanted && !document.hidden && (!lock || lock.released)) {
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
  }
  if (!wanted) lock?.release();
}

/** It stays on while there is any reason. @param {boolean} want */
export function stayAwake(want, reason = "page") {
  reasons[want ? "add" : "delete"](reason);
  if (reasons.size > 0 === wanted) return;
  wanted = !wanted;
  // A page that is hidden loses its lock, and Safari grants one only during a gesture.
  for (const moment of ["visibilitychange", "pointerup", "click", "keydown"])
    (wanted ? addEventListener : removeEventListener)(moment, renew, true);
  renew();
}

/** When the device may have slept: connections die unnoticed, and the date moves on.
 * @param {() => void} wake @param {AbortSignal} signal */
export function onWaking(wake, signal) {
  for (const moment of ["online", "pageshow"]) addEventListener(moment, wake, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
}
