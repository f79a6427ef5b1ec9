/** Keeps the screen on, where the browser can (it needs https, localhost or a file). */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function renew() {
  lock?.then((held) => held?.release());
  const possible = wanted && !document.hidden && "wakeLock" in navigator;
  lock = possible ? navigator.wakeLock.request("screen").catch(() => null) : null;
}

// A page that is hidden loses its lock.
document.addEventListener("visibilitychange", renew);

/** @param {boolean} want */
export function stayAwake(want) {
  if (want === wanted) return;
  wanted = want;
  renew();
}
