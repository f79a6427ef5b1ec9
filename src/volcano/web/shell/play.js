/** A game in progress: the top bar, and the game's own stage beneath it. */

import { html, set, setText } from "../base/dom.js";
import { iconButton } from "../base/icons.js";
import { inTurn } from "../base/modules.js";
import { soundPrompt } from "../base/sound.js";
import { loadText, t } from "../base/text.js";
import { setupOf } from "./games.js";
import { gameHistory } from "./history.js";
import { holdNotices } from "./holds.js";
import { complain, toast } from "./toast.js";

const menus = () => inTurn(() => import("./menu.js"));

/**
 * @param {import("./room.js").Room} room
 * @returns {Promise<import("./table.js").Screen>}
 */
export async function open(room) {
  const { game, number, code } = room.table;
  const module = await inTurn(() => import(`../${game}/game.js`));
  const holds = holdNotices(room);
  const status = html("p", { class: "status", role: "status" });
  const history = gameHistory(game);
  const root = html("div", { class: "stage", tabindex: -1 });
  /** @type {any} */
  let last = null;
  /** @type {Element | null} */
  let hintShown = null;
  let wasOnline = true;
  let resultShown = false;

  const decisionOf = (/** @type {number | null} */ seat) =>
    seat === null ? last.clock_decision : last.own[seat]?.decision;

  /** @type {import("../base/stage.js").Table} */
  const table = {
    async act(seat, action) {
      hintShown?.remove();
      const decision = decisionOf(seat);
      return decision !== undefined && room.ask("act", { seat, decision, action });
    },
    status: (text) => setText(status, text),
    tell: history.tell,
    get reset() {
      return room.isPlayer ? () => room.ask("start", { after: number }) : null;
    },
    get skip() {
      return last?.can_skip && room.isPlayer ? () => room.ask("skip") : null;
    },
    get point() {
      return room.tv ? null : (/** @type {string} */ place) => room.ask("point", { place });
    },
  };

  async function hint() {
    const seat = stage.asking();
    if (seat === null) return toast(t("errors.not_your_turn"));
    const decision = decisionOf(seat);
    try {
      await loadText(`${game}_coach`);
      const { action, reason } = await room.link.send({ type: "hint", seat });
      if (decision !== decisionOf(seat) || stage.asking() !== seat) return;
      const advice = t(reason.key, reason.values);
      hintShown?.remove();
      if (room.mine.length > 1 && (await setupOf(game)).rivals) {
        hintShown = (await menus()).openPrivately(advice, () => stage.suggest(action));
        return;
      }
      stage.suggest(action);
      hintShown = toast(advice, { kind: "hint", ms: 9000 });
    } catch (problem) {
      complain(problem);
    }
  }

  async function showResult() {
    const { resultPanel } = await inTurn(() => import("./result.js"));
    if (root.isConnected) resultPanel(room, module.verdict(last.view), last.winners);
  }

  const buttons = {
    menu: iconButton("menu", t("table.menu"), async () =>
      (await menus()).openMenu(room, { history: history.lines, hint, showResult }),
    ),
    sit: iconButton("people", t("table.take_seat"), async () => (await menus()).openPlayers(room)),
    hint: iconButton("hint", t("table.hint"), hint),
    chat: iconButton("chat", t("table.chat"), async () =>
      (await inTurn(() => import("./chat.js"))).openChat(room),
    ),
    rules: iconButton("rules", t("common.rules"), async () => {
      if (!room.hasCompany) stage.pause?.(); // with nobody else playing, reading is free
      (await menus()).openRules(game);
    }),
  };
  buttons.hint.classList.add("for-hint");
  buttons.chat.classList.add("for-chat");
  const page = html(
    "main",
    { class: "play", "data-game": game },
    html("h1", { class: "unseen" }, t(`common.game.${game}`)),
    html(
      "div",
      { class: "bar" },
      buttons.menu,
      status,
      holds.timer,
      room.tv && html("p", { class: "code-chip" }, t("table.code", { code })),
      buttons.sit,
      buttons.hint,
      buttons.chat,
      buttons.rules,
    ),
    ...holds.elements,
    root,
    history.spoken,
    soundPrompt(),
  );
  document.body.prepend(page);
  /** @type {import("../base/stage.js").Stage<any>} */
  const stage = module.mount(root, table);
  root.focus(); // so that the first Tab reaches the game

  /** @param {import("../base/stage.js").GameEvent[]} events @param {boolean} jump */
  function show(events, jump) {
    const frame = last;
    const held = !!frame.hold || !room.online;
    const heldAt = frame.hold ? frame.received : performance.now();
    const views = Object.entries(frame.own).map(([seat, own]) => [seat, own.view]);
    stage.show({
      view: frame.view,
      mine: room.mine,
      views: Object.fromEntries(views),
      events,
      jump,
      seats: room.table.seats.map(({ name, player, away }) => ({
        name,
        away,
        bot: typeof player === "string" ? player : null,
      })),
      settings: room.table.house,
      held,
      elapsed: () => (frame.elapsed_ms ?? 0) + (held ? heldAt : performance.now()) - frame.received,
    });
    holds.update(frame);
    page.classList.toggle(
      "asked",
      room.mine.some((seat) => frame.view.to_act.includes(seat)),
    );
  }

  /** @param {any} frame */
  function receiveGame(frame) {
    // A new socket that has missed nothing need not interrupt a scene.
    const repeat = frame.jump && frame.entries === last?.entries;
    const jump = !last || (!!frame.jump && !repeat);
    if (jump) history.restore(frame);
    // A hint about hiding is a secret, and must not outlast its question.
    if (jump || JSON.stringify(frame.view.to_act) !== JSON.stringify(last.view.to_act)) {
      if (room.mine.length > 1 || !frame.view.to_act.includes(room.mine[0])) hintShown?.remove();
    }
    last = frame;
    set(root, { "data-entries": frame.entries });
    show(jump || repeat ? [] : frame.events, jump);
    if (frame.winners && !resultShown) {
      resultShown = true;
      stage.settled().then(showResult);
    }
  }

  /** @param {any} note */
  async function receiveNote({ kind, seat, ...note }) {
    if (kind === "point") stage.point?.(seat, note.place);
    else if (kind === "say") {
      await loadText(`${game}_coach`);
      stage.say(seat, t(note.phrase.key, note.phrase.values));
    } else if (kind === "react") {
      const { reaction } = await inTurn(() => import("./chat.js"));
      if (seat === null) toast(reaction(note.reaction), { ms: 2000 });
      else stage.say(seat, reaction(note.reaction));
    } else if (kind === "timeout" || !room.mine.includes(seat)) {
      toast(t(`table.note.${kind}`, { seat }));
    }
  }

  room.watch(page, ({ house, status: state }) => {
    buttons.hint.hidden = !house.hints || !room.mine.length || state !== "playing";
    buttons.sit.hidden = room.tv || room.mine.length > 0;
    // What they open is fetched on demand, and a page never retries a module that failed.
    for (const button of Object.values(buttons)) button.disabled = !room.online;
    buttons.chat.hidden = room.tv || !room.hasCompany;
    page.classList.toggle("chatty", !buttons.chat.hidden);
    if (last && wasOnline !== room.online) show([], false);
    wasOnline = room.online;
  });

  return {
    receive: (frame) => (frame.type === "game" ? receiveGame(frame) : receiveNote(frame)),
    close() {
      holds.stop();
      hintShown?.remove();
      stage.destroy();
      page.remove();
    },
  };
}
