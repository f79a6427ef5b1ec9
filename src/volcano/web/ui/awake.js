/** Keeps the screen on, where the browser can (it needs https, localhost or a file). */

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

/** @param {boolean} want */
export function stayAwake(want) {
  if (want === wanted) return;
  wanted = want;
  // A page that is hidden loses its lock, and Safari grants one only during a gesture.
  for (const moment of ["visibilitychange", "pointerup", "click", "keydown"])
    (want ? addEventListener : removeEventListener)(moment, renew, true);
  renew();
}
