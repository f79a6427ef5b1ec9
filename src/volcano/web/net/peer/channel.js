/** Messages between two phones, whole and in order. */

/** A phone that has stopped reading is hung up on, and gets the present state when it is back. */
const MOST_WAITING = 2 * 1024 * 1024;

/**
 * @typedef {object} Channel
 * @property {(message: object) => void} send
 * @property {() => void} close Tells `onclose` too.
 * @property {((message: Record<string, unknown>) => void) | null} onmessage
 * @property {(() => void) | null} onclose
 */

/**
 * @param {(text: string) => Promise<unknown>} transmit Resolves once the channel has taken all of
 *   it. A short text would overtake a long one that is still going.
 * @param {() => void} hangUp
 * @returns {Channel & {receive: (data: unknown) => void}}
 */
export function channelOver(transmit, hangUp) {
  /** The first is on its way, and may be of any length. @type {string[]} */
  const queue = [];
  let [waiting, isOpen] = [0, true];

  async function drain() {
    while (isOpen && queue.length) {
      await transmit(queue[0]);
      queue.shift();
      waiting -= queue[0]?.length ?? 0;
    }
  }

  /** @type {ReturnType<typeof channelOver>} */
  const channel = {
    onmessage: null,
    onclose: null,
    send(message) {
      if (!isOpen) return;
      if (waiting > MOST_WAITING) return channel.close();
      const text = JSON.stringify(message);
      if (queue.push(text) === 1) drain().catch(channel.close);
      else waiting += text.length;
    },
    receive(data) {
      if (!isOpen) return;
      let message;
      try {
        message = JSON.parse(typeof data === "string" ? data : "");
      } catch {
        // It is treated like any other that is no message.
      }
      if (typeof message?.kind === "string") channel.onmessage?.(message);
      else channel.close();
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      hangUp();
      channel.onclose?.();
    },
  };
  return channel;
}
