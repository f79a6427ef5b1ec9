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

// A page that is hidden loses its lock, and Safari grants one only during a gesture.
document.addEventListener("visibilitychange", renew);
for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, renew, true);

addEventListener("pageleft", () => stayAwake(false));

/** @param {boolean} want */
export function stayAwake(want) {
  if (want === wanted) return;
  wanted = want;
  renew();
}
