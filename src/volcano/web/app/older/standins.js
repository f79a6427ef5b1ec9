/** What Chromium 85 lacks, as far as the TV view uses it. */

/** @param {object} owner @param {string} name @param {(this: any, ...given: any[]) => unknown} value */
function supply(owner, name, value) {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true });
}

export function supplyStandIns() {
  for (const { prototype } of [Array, String])
    supply(prototype, "at", function (index) {
      return this[index < 0 ? this.length + index : index];
    });

  supply(AbortSignal, "timeout", (ms) => {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), ms);
    return patience.signal;
  });

  // Only frames are cloned, and they came as JSON.
  supply(window, "structuredClone", (data) => JSON.parse(JSON.stringify(data)));

  supply(window, "reportError", (problem) =>
    setTimeout(() => {
      throw problem;
    }),
  );
}
