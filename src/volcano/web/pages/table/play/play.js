/** A game in progress: the top bar, and the game's own stage beneath it. */

import { siteUrl } from "../../../net/site.js";
import { detailed } from "../../../ui/events.js";
import { iconButton } from "../../../ui/icons.js";
import { settle } from "../../../ui/input/taps.js";
import { whole } from "../../../ui/modules.js";
import { build, html, render, set } from "../../../ui/render.js";
import { playMusic } from "../../../ui/sound/music.js";
import { soundPrompt } from "../../../ui/sound/sound.js";
import { speak } from "../../../ui/sound/speech.js";
import { loadText, t, titleOf } from "../../../ui/text.js";
import { toast, toastChat } from "../../../ui/toast.js";
import { chatButton } from "../chat/chat-button.js";
import { notices } from "../notices.js";
import { gameHistory } from "./history.js";
import { holdNotices } from "./holds.js";

const MISSED_MS = 3000;
/** After so long over one question, the coach waves. */
const IDLE_MS = 10_000;
/** @param {{own: Record<number, {events?: any[]}>}} frame @returns {Record<number, any[]>} */
const ownEvents = ({ own }) =>
  Object.fromEntries(
    Object.entries(own).flatMap(([seat, { events }]) => (events ? [[seat, events]] : [])),
  );
const isCovered = () => !!document.querySelector("dialog[open]");
const menus = () => whole(import("./menu.js"));

/**
 * @param {import("../room.js").Room} room
 * @returns {Promise<import("../page.js").Screen>}
 */
export async function open(room) {
  const { game, number, code } = room.table;
  const module = await whole(import(siteUrl(`games/${game}/game.js`)));
  const holds = holdNotices(room);
  const status = build(html("p", { class: "status", role: "status" }));
  const cue = build(html("span", { class: "cue", onclick: () => speak(statusLine) }));
  const history = gameHistory(room);
  const root = build(html("div", { class: "stage", tabindex: -1 }));
  /** @type {any} */
  let last = null;
  let [statusLine, missedTimer] = ["", 0];
  let [prompting, idleTimer] = [false, 0];
  let wasOnline = true;
  /** @type {ReturnType<typeof import("./hint.js").makeHints> | undefined} */
  let hints;
  /** Asked for while the last scenes play. @type {Promise<any> | null} */
  let story = null;

  const decisionOf = (/** @type {number | null} */ seat) =>
    seat === null ? last.clock_decision : last.own[seat]?.decision;

  /** @type {import("../../../ui/stage.js").Table} */
  const table = {
    async act(seat, action) {
      hints?.putAway();
      const decision = decisionOf(seat);
      if (seat === null && !room.online) {
        toast(t("table.clock_offline"));
        return false;
      }
      // A press of the clock says what it saw, so that it cannot land turns later.
      const entries = seat === null ? last.entries : undefined;
      if (decision === undefined) return false;
      const done = await room.ask("act", { seat, decision, action, entries });
      if (done) countTry();
      return done;
    },
    status(text, picture) {
      render(cue, picture);
      if (text === statusLine) return;
      if (picture || prompting) speak(picture ? text : "");
      prompting = !!picture;
      showStatus(text);
      clearTimeout(idleTimer);
      buttons.hint.classList.remove("beckoning");
      if (picture) idleTimer = setTimeout(() => buttons.hint.classList.add("beckoning"), IDLE_MS);
    },
    missed(why) {
      speak(why);
      showStatus(statusLine, why);
      missedTimer = setTimeout(showStatus, MISSED_MS, statusLine);
    },
    tell: history.tell,
    get reset() {
      return room.isPlayer ? () => room.ask("start", { after: number }) : null;
    },
    get skip() {
      return last?.can_skip && room.isPlayer ? () => room.ask("skip") : null;
    },
    get point() {
      return room.hasVoice ? (/** @type {string} */ place) => room.ask("point", { place }) : null;
    },
    get request() {
      /** @type {(wish: string, to?: number) => unknown} */
      const ask = (wish, to) => room.ask("request", { wish, to });
      return room.mine.length ? ask : null;
    },
  };

  async function countTry() {
    const { challenge, seats, you } = room.table;
    if (!challenge || room.table.number !== number) return;
    const names = seats.flatMap(({ device, name }) => (device === you ? [room.typed(name)] : []));
    (await whole(import("../../../state/credit.js"))).noteTry({ code, number, challenge }, names);
  }

  /** @param {string} line @param {string} [instead] */
  function showStatus(line, instead) {
    clearTimeout(missedTimer);
    statusLine = line;
    render(status, instead ?? line);
    status.classList.toggle("missed", !!instead);
    set(cue, { hidden: !!instead });
    hints?.dropIfStale();
  }

  async function hint() {
    const { makeHints } = await whole(import("./hint.js"));
    hints ??= makeHints(room, stage, decisionOf, advice);
    await hints.ask();
  }

  const canAsk = () =>
    room.game.talks && room.mine.length > 0 && room.mine.length < room.table.seats.length;

  async function rules() {
    if (!room.hasCompany) stage.pause?.(); // with nobody else playing, reading is free
    (await menus()).openRules(room);
  }

  async function showResult() {
    const { resultPanel } = await whole(import("../result/result.js"));
    const show = await resultPanel(room, await module.verdict(last.view), last, await story);
    // It would close the chat, and take a half-written message with it.
    const typing = document.activeElement;
    const chat = typing instanceof HTMLInputElement && typing.value && typing.closest(".talk");
    if (chat) await new Promise((closed) => chat.addEventListener("close", closed));
    if (root.isConnected) show();
  }

  const buttons = {
    menu: build(
      iconButton("menu", t("table.menu"), async () =>
        (await menus()).openMenu(room, { history: history.lines, hint, rules, showResult }),
      ),
    ),
    sit: build(
      iconButton("people", t("table.take_seat"), async () =>
        (await whole(import("../people/players.js"))).openPlayers(room),
      ),
    ),
    hint: build(iconButton("hint", t("table.hint"), hint)),
    chat: chatButton(
      room,
      async () =>
        (await whole(import("../chat/chat.js"))).openChat(
          room,
          canAsk() ? stage.requests : undefined,
        ),
      () => t(room.hasCompany ? "table.chat" : "table.ask_team"),
    ),
    rules: build(iconButton("rules", t("common.rules"), rules)),
  };
  buttons.hint.classList.add("for-hint");
  buttons.hint.append(build(html("small", { "aria-hidden": "true" }, t("table.hint"))));
  buttons.rules.classList.add("for-rules");
  // The stage makes way for it, so that no message covers anything.
  const strip = build(html("div", { class: "strip reading" }, notices(room), holds.tray));
  const page = build(
    html(
      "main",
      { class: "play", "data-game": game },
      html("h1", { class: "unseen" }, titleOf(game)),
      html(
        "div",
        { class: "bar" },
        buttons.menu,
        cue,
        status,
        holds.timer,
        room.tv && html("p", { class: "code-chip" }, t("table.code", { code })),
        buttons.sit,
        buttons.hint,
        buttons.rules,
        buttons.chat,
      ),
      strip,
      root,
      holds.count,
      history.spoken,
      soundPrompt(),
    ),
  );
  document.documentElement.classList.add("boardlike");
  document.body.prepend(page);
  const shown = new AbortController();
  /** @type {import("../../../ui/stage.js").Stage} */
  const stage = module.mount(root, table, shown.signal);
  const advice = strip.appendChild(build(html("div", { role: "status" })));
  root.focus(); // so that the first Tab reaches the game
  playMusic(shown.signal);
  let stripHeight = 0;
  const shifts = new ResizeObserver(() => {
    if (strip.offsetHeight !== stripHeight) settle(root);
    stripHeight = strip.offsetHeight;
  });
  shifts.observe(strip);
  const refresh = () => last && root.isConnected && show([], false);
  addEventListener("inputchange", refresh);

  /** @param {import("../../../ui/stage.js").GameEvent[]} events @param {boolean} jump */
  function show(events, jump) {
    const frame = last;
    const held = !!frame.hold || !room.online;
    const heldAt = frame.hold ? frame.received : performance.now();
    const views = Object.entries(frame.own).map(([seat, own]) => [seat, own.view]);
    stage.show({
      view: frame.view,
      mine: room.mine,
      views: Object.fromEntries(views),
      aids: Object.fromEntries(Object.entries(frame.own).map(([seat, own]) => [seat, own.aids])),
      events,
      ownEvents: jump || frame.shown ? {} : ownEvents(frame),
      past: history.past(),
      id: `${code}.${number}`,
      jump,
      seats: room.table.seats.map(({ name, player, away }, seat) =>
        name === room.names[seat]
          ? { name, away, bot: typeof player === "string" ? player : null }
          : { ...room.table.players[seat], away: false },
      ),
      settings: { ...room.table.house, same_deal: room.table.same_deal },
      held,
      elapsed: () => (frame.elapsed_ms ?? 0) + (held ? heldAt : performance.now()) - frame.received,
    });
    frame.shown = true;
    // Whose turn comes next would give away a step that is still to be shown.
    if (events.length) holds.stop();
    if (frame.hold) showTurn();
    else stage.settled().then(() => frame === last && root.isConnected && showTurn());
  }

  function showTurn() {
    holds.update(last);
    page.classList.toggle(
      "asked",
      room.mine.some((seat) => last.view.to_act.includes(seat)),
    );
    page.classList.toggle("over", !!last.winners);
  }

  /** @param {any} frame */
  function receiveGame(frame) {
    // A new socket that has missed nothing need not interrupt a scene.
    const repeat = frame.jump && frame.entries === last?.entries;
    const jump = !last || (!!frame.jump && !repeat);
    const told = (room.mine.length === 1 && ownEvents(frame)[room.mine[0]]) || detailed(frame);
    const events = repeat || frame.resumed ? [] : told;
    if (frame.resumed && !repeat) history.restore(frame).then(refresh);
    history.add(events, !jump);
    last = frame;
    hints?.dropIfStale();
    set(root, { "data-entries": frame.entries });
    show(jump ? [] : events, jump);
    if (frame.winners && !story) {
      story = room.link.send({ type: "story" }).catch(() => ({ story: null }));
      stage.settled().then(showResult);
    }
  }

  /** @param {any} note */
  async function receiveNote({ kind, seat, ...note }) {
    if (kind === "point") stage.point?.(seat, note.place);
    else if (kind === "request") stage.requested?.(seat, note.wish, note.to);
    else if (kind === "say") {
      await loadText(`${game}_coach`);
      const words = t(note.phrase.key, note.phrase.values);
      if (stage.plan) stage.plan(seat, note.phrase);
      else stage.say(seat, words);
      speak(words, { aside: true });
    } else if (kind === "react") {
      const { reaction, toastReaction } = await whole(import("../chat/chat.js"));
      if (seat === null || isCovered()) toastReaction(room, note);
      else stage.say(seat, reaction(note.reaction));
    } else if (kind === "chat") {
      const speaker = room.table.seats.findIndex(({ id }) => id === seat);
      // A TV has no chat to open for the rest of a long line.
      if (room.names[speaker] !== note.name || room.tv || isCovered()) toastChat(note);
      else remark(speaker, note.text, t("table.chat.line", note));
    } else if (!room.mine.includes(seat)) remark(seat, t(`table.note.${kind}`, { seat }));
    else if (kind === "timeout") toast(t("table.note.timeout", { seat }));
  }

  /** Unlike a toast, it moves no board under a finger. @param {number} seat @param {string} text */
  function remark(seat, text, spoken = text) {
    stage.say(seat, build(html("bdi", { class: "remark", "aria-hidden": "true" }, text)));
    history.speak(spoken);
  }

  room.watch(page, ({ house }) => {
    buttons.hint.hidden = !house.hints || !room.mine.length;
    buttons.sit.hidden = room.tv || room.mine.length > 0;
    // What they open is fetched on demand, and a page never retries a module that failed.
    for (const button of Object.values(buttons)) button.disabled = !room.online;
    buttons.chat.hidden = !room.hasVoice || !(room.hasCompany || canAsk());
    page.classList.toggle("chatty", !buttons.chat.hidden);
    if (wasOnline !== room.online) refresh();
    wasOnline = room.online;
  });

  return {
    receive: (frame) => (frame.type === "game" ? receiveGame(frame) : receiveNote(frame)),
    close() {
      speak("");
      clearTimeout(idleTimer);
      holds.stop();
      shifts.disconnect();
      removeEventListener("inputchange", refresh);
      shown.abort();
      page.remove();
      document.documentElement.classList.remove("boardlike");
    },
  };
}
