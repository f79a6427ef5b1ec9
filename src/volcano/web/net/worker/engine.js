/**
 * Keeps this tab in touch with the one worker that runs the rooms: its own, or another tab's.
 * Whichever worker claimed the store last has the highest epoch, and the others can no longer
 * write, so nothing here has to be on time to be safe.
 */

import { siteUrl } from "../site.js";

/** @import {Answer, Call, News} from "./messages.js" */

/** Whether the last worker could store games. If so, a store that cannot be reached is waited for.
 * @typedef {{hadStore: () => boolean, noteStore: (has: boolean) => unknown}} Memory */

const ASK_EVERY = 1000;
// A phone freezes a tab that is out of sight, and its worker with it.
const UNANSWERED_ASKS = 3;
const RETRY_MS = [1000, 3000, 10_000];

/** Fires "news" when `state` changes, "answer" for each answer, and "lost" when calls are void. */
export const engine = new EventTarget();
/** @type {News} */
export let state = { stage: "loading" };

/** @type {Worker | null} */
let worker = null;
let [unanswered, failures, retry] = [0, 0, 0];
/** @type {BroadcastChannel | null} */
let tabs = null;
/** @type {Memory} */
let memory;

/** Firefox refuses one where site data is blocked. */
function openChannel() {
  try {
    return new BroadcastChannel("volcano");
  } catch {
    return null;
  }
}

/** Whether its trouble is worth trying again. @param {News} news */
const mayPass = ({ trouble }) => trouble === "download" || trouble === "lost";
const isReady = () => state.stage === "ready";
const isLeading = () => isReady() && !!worker && !!state.epoch;
const isFollowing = () => isReady() && !worker;

/** @param {News} news */
function become(news) {
  const wasReady = isReady();
  state = news;
  if (wasReady) engine.dispatchEvent(new Event("lost"));
  engine.dispatchEvent(new Event("news"));
}

function stopWorker() {
  clearTimeout(retry);
  worker?.terminate();
  worker = null;
}

/** It starts at once, and is stopped again if another tab answers first. */
export function startWorker() {
  stopWorker();
  const name = memory.hadStore() ? "returning" : "new";
  const own = new Worker(siteUrl("worker.js"), { type: "module", name });
  worker = own;
  own.onmessage = ({ data }) => own === worker && (data.news ? heed(data.news) : hear(data));
  own.onerror = () => {
    if (own === worker && !isReady()) heed({ stage: "trouble", trouble: "download" });
  };
  become({ stage: "loading" });
  tabs?.postMessage({ anyone: true });
}

/** @param {News} news */
function heed(news) {
  if (news.stage === "superseded") return startWorker();
  if (news.stage === "trouble") stopWorker();
  if (mayPass(news)) retry = setTimeout(startWorker, RETRY_MS[failures++] ?? 30_000);
  if (news.stage === "ready") {
    failures = 0;
    memory.noteStore(!!news.epoch);
  }
  become(news);
  if (isLeading()) tabs?.postMessage({ here: state.epoch });
}

/** @param {{answer?: Answer, anyone?: true, here?: number, gone?: number}} message */
function hear({ answer, anyone, here, gone }) {
  if (answer) engine.dispatchEvent(new CustomEvent("answer", { detail: answer }));
  if (anyone && isLeading()) tabs?.postMessage({ here: state.epoch });
  if (gone && gone === state.epoch) unanswered = UNANSWERED_ASKS;
  if (gone) checkOnLeader();
  if (here === state.epoch) unanswered = 0;
  else if (here && (!isReady() || (state.epoch && here > state.epoch))) {
    stopWorker();
    unanswered = 0;
    become({ stage: "ready", epoch: here });
  }
}

function checkOnLeader() {
  if (!isFollowing() || document.hidden) return;
  if (unanswered++ >= UNANSWERED_ASKS) startWorker();
  else tabs?.postMessage({ anyone: true });
}

/** Resolves once Python answers calls. */
export async function ready() {
  while (!isReady())
    await new Promise((resolve) => engine.addEventListener("news", resolve, { once: true }));
}

/** Starts Python, if that has not been done. @param {Memory} kept */
export function begin(kept) {
  if (memory) return;
  [memory, tabs] = [kept, openChannel()];
  tabs?.addEventListener("message", ({ data }) => hear(data));
  setInterval(checkOnLeader, ASK_EVERY);
  addEventListener("online", () => state.trouble === "download" && startWorker());
  document.addEventListener("visibilitychange", () => {
    if (mayPass(state) && !document.hidden) startWorker();
    else tabs?.postMessage({ anyone: true });
  });
  addEventListener("pagehide", () => {
    if (isLeading()) tabs?.postMessage({ gone: state.epoch });
    stopWorker();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && startWorker());
  startWorker();
}

/** @param {Call} call */
export function post(call) {
  if (isReady()) (worker ?? tabs)?.postMessage({ epoch: state.epoch, call });
}
