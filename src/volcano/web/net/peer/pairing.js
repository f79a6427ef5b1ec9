/**
 * One try at connecting two phones, as a Trystero room of their own. A room that all shared would
 * connect the guests to each other, and it waits 23 seconds before it tries a failed peer again.
 */

import { channelOver } from "./channel.js";
import { createTopicStrategy } from "./libraries.js";

/** @import {Channel} from "./channel.js" */

export const CONNECT_WITHIN = 10_000;

/**
 * @typedef {object} Terms
 * @property {boolean} knocks Whether this side speaks first.
 * @property {RTCIceServer[]} iceServers
 * @property {number} mostBytes Of one message from the other side.
 * @property {(signal: unknown) => unknown} post Takes a signal to the other side, and only there.
 */
/** `channel` resolves with null if they have not connected in time, or it is given up.
 * @typedef {{hear: (signal: unknown) => void, giveUp: () => void, channel: Promise<Channel | null>}} Pairing */

/** @param {Terms} terms @returns {Pairing} */
export function pair({ knocks, iceServers, mostBytes, post }) {
  /** @type {Map<string, (topic: string, signal: string) => unknown>} */
  const listeners = new Map();
  let isSettled = false;
  let listening = () => {};
  const isListening = new Promise((resolve) => (listening = () => resolve(null)));

  const join = createTopicStrategy({
    init: () => ({}),
    subscribeTopic(_, topic, listener, { kind }) {
      listeners.set(topic, listener);
      if (kind === "root") listening();
      return () => listeners.delete(topic);
    },
    publishTopic(_, topic, signal, { kind }) {
      if (!isSettled && (knocks || kind !== "announce")) post([topic, signal]);
      return { stopAnnouncing: true };
    },
  });
  const config = { appId: "volcano", rtcConfig: { iceServers }, maxReceiveBytes: mostBytes };
  const room = join(config, "table");
  const action = room.makeAction("channel");

  let giveUp = () => {};
  /** @type {Pairing["channel"]} */
  const channel = new Promise((resolve) => {
    giveUp = () => {
      if (isSettled) return;
      isSettled = true;
      room.leave();
      resolve(null);
    };
    const patience = setTimeout(giveUp, CONNECT_WITHIN);
    room.onPeerJoin = (peer) => {
      const connection = room.getPeers()[peer];
      // Each of the host's tabs answers, and the first will do.
      if (isSettled) return connection.close();
      isSettled = true;
      clearTimeout(patience);
      const own = channelOver(
        (text) => action.send(text, { target: peer }),
        // Trystero would keep the connection for two minutes more.
        () => room.leave().finally(() => connection.close()),
      );
      room.onPeerLeave = (left) => left === peer && own.close();
      resolve(own);
      action.onMessage = (data, { peerId }) => {
        if (peerId === peer) channel.then(() => own.receive(data));
      };
    };
  });

  return {
    channel,
    giveUp,
    async hear(letter) {
      await isListening;
      const [topic, signal] = Array.isArray(letter) ? letter : [];
      if (!isSettled && typeof signal === "string") listeners.get(topic)?.(topic, signal);
    },
  };
}
