/** How each event is shown. A scene changes what is on screen by one step, and takes its time. */
import { animate, wait } from "../../../ui/motion.js";
import { buzz, playSound } from "../../../ui/sound/sound.js";
import { t } from "../../../ui/text.js";
import { erupt } from "../../../ui/volcano/blast.js";
import { tikiPicture, totemPicture } from "../../../ui/volcano/figures.js";
import { imprison, ROLL_MS, rollDie, taunt } from "../../../ui/volcano/scenes.js";
import { switchOnSound, totemSound } from "../../../ui/volcano/sounds.js";
import { cardArt, cardFace } from "../art/cards.js";
import { clockArt, wastedArt } from "../art/cues.js";
import { moverArt } from "../art/pieces.js";
import { mysteryArt } from "../art/tiles.js";
import { positionOf } from "../stage/map.js";
import { nextTotem, siteOn } from "../stage/state.js";
import { CLEARING_MS, clear } from "./clearings.js";
import * as sounds from "./sounds.js";

/** @import {Who} from "../stage/map.js" */
/** @import {Island, Shown} from "../stage/state.js" */
/** @import {EventOf, GameEvent, View} from "../types.js" */

/**
 * @typedef {object} Showing One showing of one frame's events.
 * @property {Island} island
 * @property {Shown} shown Scenes change this, and then call `paint`.
 * @property {View} view Where the events lead.
 * @property {() => void} paint
 * @property {(ms: number) => number} hurried Shortens a beat when the game has moved on.
 * @property {() => boolean} live False once a jump has dropped the scene.
 */
/** @typedef {Showing & ReturnType<typeof import("./effects.js").effectsOn>} Take */

const GOLD = "#ffd447";
const QUAKE = { translate: ["0 0", "-.8% .4%", ".7% -.4%", "-.4% .2%", "0 0"] };
/** @type {Record<string, import("../../../ui/sound/sound.js").Voice>} */
const FINDS = { totem: sounds.sparkle, nothing: sounds.shrug, ambush: sounds.sting };

/** @param {Take} take @param {number} seat @param {string} card @param {Element} to @param {number} [delay] */
function giveUp({ shown, paint, hurried, fly, inHand }, seat, card, to, delay) {
  const flight = fly(cardFace(card), inHand(seat, card), to, hurried(520), delay);
  shown.hands[seat].splice(shown.hands[seat].indexOf(card), 1);
  paint();
  return flight;
}

/** @param {Take} take @param {number} seat @param {string} card @param {number} ms */
const deal = ({ fly, part, inHand, hurried }, seat, card, ms, delay = 0) =>
  fly(cardFace(card), part(".isle-pile"), inHand(seat, card), hurried(ms), hurried(delay));

/** @param {Take} take @param {number} seat @param {string} card */
function receive({ shown, paint, inHand }, seat, card) {
  shown.hands[seat] = [...shown.hands[seat], card].sort();
  paint();
  animate(inHand(seat, card), { scale: [1.4, 1] }, { duration: 300 });
}

/** Takes what lies on a space through these poses.
 * @param {Take} take @param {string} space @param {string[]} transform @param {number} ms */
const pose = ({ plot, hurried }, space, transform, ms, easing = "ease-out") =>
  animate(plot(space), { transform }, { duration: hurried(ms), easing });

/** Takes each piece along the path to the space at its end.
 * @param {Take} take @param {[Who, string[]][]} journeys @param {number} duration @param {number} height */
function walk({ island: { layout }, shown, paint, travel }, journeys, duration, height) {
  const positions = () => journeys.map(([who]) => positionOf(layout, shown, who));
  const from = positions();
  for (const [who, path] of journeys) {
    if (who === "tiki") shown.tiki = path[path.length - 1];
    else shown.movers[who] = path[path.length - 1];
  }
  paint();
  const to = positions();
  return Promise.all(
    journeys.map(([who, path], n) =>
      travel(who, [from[n], ...path.slice(0, -1), to[n]], duration, height),
    ),
  );
}

/** @type {{[Name in GameEvent["event"]]?: (take: Take, event: EventOf<Name>) => unknown}} */
const SCENES = {
  async dealt(take, { hands }) {
    await wait(0); // for the hands to be drawn
    if (!take.live()) return;
    playSound(sounds.swish);
    const flights = hands.flatMap((hand, seat) =>
      hand.map((card, round) => deal(take, seat, card, 400, round * 70)),
    );
    await Promise.all(flights);
  },

  started: () => playSound(switchOnSound),

  taunted({ part, headline }) {
    taunt(part(".mountain"));
    headline("bad", t("island.scene.taunted"), clockArt());
  },

  async rolled({ island, paint, hurried, live, part, headline }, { seat, face, wasted }) {
    island.face = face;
    paint();
    rollDie(part(".die"));
    await wait(hurried(ROLL_MS));
    if (!wasted || !live()) return;
    headline("bad", t("island.scene.wasted", { context: wasted }), wastedArt(wasted, seat));
    playSound(sounds.shrug);
    await wait(hurried(600)); // for the face to be seen
  },

  moved(take, { seat, to, path, shortcut }) {
    if (shortcut) {
      giveUp(take, seat, "shortcut", take.piece(seat));
      take.headline("plain", t("island.scene.shortcut"), cardArt("shortcut"));
    }
    const hops = Math.max(1, path.length);
    const duration = take.hurried(Math.min(1100, 100 + hops * 150));
    take.island.featured = to;
    playSound(sounds.hops(hops, duration / 1000));
    return walk(take, [[seat, [...path.slice(0, -1), to]]], duration, 0.35);
  },

  tiki_walked(take, { path }) {
    const duration = take.hurried(Math.min(1200, 100 + path.length * 190));
    playSound(sounds.stomps(Math.min(8, path.length), duration / 1000));
    return walk(take, [["tiki", path]], duration, 0.2);
  },

  async captured(take, { seats, ambush }) {
    const { shown, hurried, live } = take;
    if (ambush) await walk(take, [["tiki", [shown.movers[shown.active]]]], hurried(350), 1);
    if (!live()) return;
    const words = t("island.scene.captured", { context: ambush && "ambush" });
    take.headline("bad", words, tikiPicture("laugh"), seats.map(moverArt));
    take.burst(shown.tiki, "#ff4a2e");
    playSound(sounds.snatch);
    buzz(120, 60, 120);
    animate(take.part(".isle-map"), QUAKE, { duration: 360 });
    await wait(hurried(300));
    const { circuit, temple } = shown.board;
    /** @type {[Who, string[]][]} */
    const captives = seats.map((seat) => [seat, [temple]]);
    if (live()) await walk(take, [["tiki", [circuit[0]]], ...captives], hurried(750), 1.2);
  },

  async drew(take, { seat, card }) {
    playSound(sounds.swish);
    await deal(take, seat, card, 650);
    receive(take, seat, card);
  },

  async took(take, { seat, holder, card }) {
    playSound(sounds.swish);
    await giveUp(take, holder, card, take.inHand(seat, card));
    receive(take, seat, card);
  },

  async revealed(take, { space }) {
    const { island, shown, view, paint } = take;
    const edgeOn = "scale(0, 1.5)";
    playSound(sounds.flip);
    await pose(take, space, ["none", edgeOn], 160, "ease-in");
    island.featured = space;
    Object.assign(siteOn(shown, space) ?? {}, siteOn(view, space), { mystery: null });
    paint();
    await pose(take, space, [edgeOn, "scale(1.5)", "none"], 480);
  },

  async cleared(take, { space, obstacle, cards, mystery }) {
    const { island, shown, paint, hurried, live, headline } = take;
    const plot = take.plot(space);
    playSound(sounds.swish);
    await Promise.all(
      cards.map(([seat, card], n) => giveUp(take, seat, card, plot, hurried(n * 90))),
    );
    if (!live()) return;
    Object.assign(siteOn(shown, space) ?? {}, { mystery });
    const going = clear(obstacle, take.near, island.layout.spot(space), hurried(CLEARING_MS));
    plot.animate({ opacity: [0, 0] }, hurried(CLEARING_MS));
    paint();
    await going;
    if (!live()) return;
    if (mystery === "totem") take.burst(space, GOLD);
    const words = t("island.scene.found", { context: mystery });
    if (mystery === "totem") headline("good", words, totemPicture(nextTotem(shown)));
    if (mystery === "nothing") headline("plain", words, mysteryArt(mystery));
    playSound(FINDS[mystery], { after: 0.15 });
    await pose(take, space, ["scale(.3)", "scale(1.6)", "none"], 450);
  },

  async totem_taken({ shown, paint, hurried, fly, plot, portrait }, { seat, space }) {
    const totem = nextTotem(shown);
    shown.phase = "roll";
    paint();
    await fly(totemPicture(totem), plot(space), portrait(seat), hurried(600));
    shown.carried[seat].push(totem);
  },

  async totem_placed(take, { seat, space, placed, remaining_ms: left }) {
    const { shown, paint, hurried, plot } = take;
    const totem = shown.carried[seat].shift() ?? placed - 1;
    const flight = take.fly(totemPicture(totem), take.portrait(seat), plot(space), hurried(500));
    paint();
    await flight;
    if (!take.live()) return;
    shown.filled.push(space);
    shown.enshrined.push(totem);
    paint();
    playSound(totemSound);
    buzz(40, 40, 80);
    take.burst(space, GOLD);
    if (placed < 4) {
      const words = t("island.scene.placed", { placed, context: left !== null && "timed" });
      take.headline("good", words, totemPicture(totem), left !== null && clockArt());
      if (left !== null) take.passTime("to", plot(space), GOLD, left);
    }
    animate(take.part(".isle-clock"), { scale: [1, 1.35, 1] }, { duration: 700 });
    await pose(take, space, ["none", "scale(1.5)", "none"], 600);
  },

  erupted({ shown, paint, part, headline }) {
    shown.result = "lost";
    paint();
    buzz(300, 80, 500);
    headline("bad", t("island.scene.erupted"));
    return erupt(part(".mountain"));
  },

  async won({ shown, paint, live, part, piece, fly, burst, headline }) {
    const flight = fly(tikiPicture(), piece("tiki"), part(".isle-volcano"), 700);
    shown.banished = true;
    paint();
    await flight;
    if (!live()) return;
    shown.result = "won";
    paint();
    headline("good", t("island.scene.won"));
    for (const shrine of shown.filled) burst(shrine, GOLD);
    for (const seat of shown.movers.keys()) {
      const cheer = { duration: 450, delay: seat * 110, iterations: 4 };
      animate(piece(seat), { transform: ["none", "translateY(-45%)", "none"] }, cheer);
    }
    await imprison(part(".mountain"));
  },
};

/** @param {Take} take @param {GameEvent} event */
export const playScene = (take, event) => SCENES[event.event]?.(take, /** @type {never} */ (event));
