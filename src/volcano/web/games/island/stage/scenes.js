/** How each event is shown. A scene changes what is on screen by one step, and takes its time. */
import { whole } from "../../../ui/modules.js";
import { animate, wait } from "../../../ui/motion.js";
import { buzz, playSound } from "../../../ui/sound/sound.js";
import { t } from "../../../ui/text.js";
import { ROLL_MS } from "../../../ui/volcano/die.js";
import { tikiPicture, totemPicture } from "../../../ui/volcano/figures.js";
import { switchOnSound, totemSound } from "../../../ui/volcano/sounds.js";
import { cardArt } from "../art/cards.js";
import { moverArt } from "../art/pieces.js";
import { mysteryArt } from "../art/tiles.js";
import { siteOn } from "./names.js";
import { cardFace } from "./parts.js";
import * as sounds from "./sounds.js";

/**
 * @typedef {object} Take One showing of one frame's events.
 * @property {import("./island.js").Island} island
 * @property {import("./shapes.js").Shown} shown Scenes change this, and then call `paint`.
 * @property {import("./shapes.js").View} view Where the events lead.
 * @property {() => void} paint
 * @property {(ms: number) => number} pace Shortens a beat when the game has moved on.
 * @property {() => boolean} live False once a jump has dropped the scene.
 */
/** @typedef {(take: Take, event: any) => unknown} Scene */

const GOLD = "#ffd447";

const clearings = () => whole(import("./clearings.js"));

/** @param {Take} take @param {number} seat @param {string} card @param {Element} to @param {number} [delay] */
function giveUp({ island, shown, paint, pace }, seat, card, to, delay) {
  const from = island.crew.members[seat].card(card);
  const flight = island.effects.fly(cardFace(card), from, to, pace(520), delay);
  shown.hands[seat].splice(shown.hands[seat].indexOf(card), 1);
  paint();
  return flight;
}

/** @param {Take} take @param {number} seat @param {string} card */
function receive({ island, shown, paint }, seat, card) {
  shown.hands[seat] = [...shown.hands[seat], card].sort();
  paint();
  animate(island.crew.members[seat].card(card), { scale: [1.4, 1] }, { duration: 300 });
}

/** @param {Take} take @param {string} space */
function turnUp({ shown, view, paint }, space) {
  const index = shown.sites.findIndex((site) => site.space === space);
  shown.sites[index] = { ...view.sites[index], mystery: null };
  paint();
}

/** @param {Take} take */
const quake = ({ island }) =>
  animate(
    island.map,
    { translate: ["0 0", "-.8% .4%", ".7% -.4%", "-.4% .2%", "0 0"] },
    { duration: 360 },
  );

/** @type {Record<string, Scene>} */
export const SCENES = {
  async dealt({ island: { effects, briefing, crew }, pace }, { hands }) {
    playSound(sounds.swish);
    const flights = crew.members.flatMap((member, seat) =>
      hands[seat].map((/** @type {string} */ card, /** @type {number} */ round) =>
        effects.fly(cardFace(card), briefing.pile, member.card(card), pace(400), pace(round * 70)),
      ),
    );
    await Promise.all(flights);
  },

  started({ island }) {
    playSound(switchOnSound);
    island.effects.headline("good", t("island.scene.started"));
  },

  taunted({ island }) {
    island.countdown.mountain.taunt();
    island.effects.headline("bad", t("island.scene.taunted"));
  },

  async rolled({ island, pace, live }, { seat, face, wasted }) {
    island.choices.die.roll(face);
    await wait(pace(ROLL_MS));
    if (!wasted || !live()) return;
    island.effects.headline("bad", t("island.scene.wasted", { context: wasted }), moverArt(seat));
    playSound(sounds.shrug);
  },

  async moved(take, { seat, to, path, shortcut }) {
    const { island, shown, paint, pace } = take;
    const { pieces } = island;
    if (shortcut) {
      giveUp(take, seat, "shortcut", pieces.pieceOf(seat));
      island.effects.headline("plain", t("island.scene.shortcut"), cardArt("shortcut"));
    }
    const from = pieces.placeOf(seat);
    const hops = Math.max(1, path.length);
    const duration = pace(Math.min(1100, 100 + hops * 150));
    shown.movers[seat] = to;
    island.briefing.feature(to);
    paint();
    playSound(sounds.hops(hops, duration / 1000));
    await pieces.travel(seat, from, path.slice(0, -1), duration, 0.35);
  },

  async tiki_walked({ island: { pieces }, shown, paint, pace }, { path }) {
    const from = pieces.placeOf("tiki");
    const duration = pace(Math.min(1200, 100 + path.length * 190));
    shown.tiki = path.at(-1);
    paint();
    playSound(sounds.stomps(Math.min(8, path.length), duration / 1000));
    await pieces.travel("tiki", from, path.slice(0, -1), duration, 0.2);
  },

  async captured(take, { seats, ambush }) {
    const { island, shown, view, paint, pace } = take;
    const { pieces, effects, layout } = island;
    if (ambush) {
      const lair = pieces.placeOf("tiki");
      shown.tiki = shown.movers[shown.active];
      paint();
      await pieces.travel("tiki", lair, [], pace(350), 1);
      if (!take.live()) return;
    }
    const words = t("island.scene.captured", { context: ambush && "ambush" });
    effects.headline("bad", words, tikiPicture("laugh"), ...seats.map(moverArt));
    effects.burst(layout.spot(shown.tiki), "#ff4a2e");
    playSound(sounds.snatch);
    buzz(120, 60, 120);
    quake(take);
    await wait(pace(300));
    if (!take.live()) return;
    /** @type {import("./pieces.js").Who[]} */
    const party = ["tiki", ...seats];
    const places = party.map(pieces.placeOf);
    shown.tiki = view.board.circuit[0];
    for (const seat of seats) shown.movers[seat] = view.board.temple;
    paint();
    await Promise.all(
      party.map((who, index) => pieces.travel(who, places[index], [], pace(750), 1.2)),
    );
  },

  async drew(take, { seat, card }) {
    const { effects, briefing, crew } = take.island;
    playSound(sounds.swish);
    await effects.fly(cardFace(card), briefing.pile, crew.members[seat].card(card), take.pace(650));
    receive(take, seat, card);
  },

  async took(take, { seat, holder, card }) {
    playSound(sounds.swish);
    await giveUp(take, holder, card, take.island.crew.members[seat].card(card));
    receive(take, seat, card);
  },

  async revealed(take, { space }) {
    const plot = take.island.ground.plot(space);
    const edgeOn = "scale(0, 1.5)";
    playSound(sounds.flip);
    clearings();
    await animate(
      plot,
      { transform: ["none", edgeOn] },
      { duration: take.pace(160), easing: "ease-in" },
    );
    take.island.briefing.feature(space);
    turnUp(take, space);
    await animate(
      plot,
      { transform: [edgeOn, "scale(1.5)", "none"] },
      { duration: take.pace(480) },
    );
  },

  async cleared(take, { space, obstacle, cards, mystery }) {
    const { island, shown, paint, pace } = take;
    const { effects, ground, layout } = island;
    playSound(sounds.swish);
    /** @type {[number, string][]} */
    const gifts = cards;
    await Promise.all(
      gifts.map(([seat, card], index) =>
        giveUp(take, seat, card, ground.plot(space), pace(index * 90)),
      ),
    );
    const { clear, CLEARING_MS } = await clearings();
    if (!take.live()) return;
    Object.assign(siteOn(shown, space) ?? {}, { mystery });
    const going = clear(obstacle, effects.near, layout.spot(space), pace);
    ground.plot(space).animate({ opacity: [0, 0] }, pace(CLEARING_MS));
    paint();
    await going;
    if (!take.live()) return;
    if (mystery === "totem") effects.burst(layout.spot(space), GOLD);
    const words = t("island.scene.found", { context: mystery });
    if (mystery === "totem") effects.headline("good", words, totemPicture(nextTotem(shown)));
    if (mystery === "nothing") effects.headline("plain", words, mysteryArt(mystery));
    const voices = { totem: sounds.sparkle, nothing: sounds.shrug, ambush: sounds.sting };
    playSound(voices[/** @type {keyof typeof voices} */ (mystery)], { after: 0.15 });
    await animate(
      ground.plot(space),
      { transform: ["scale(.3)", "scale(1.6)", "none"] },
      { duration: pace(450) },
    );
  },

  async totem_taken({ island: { effects, ground, crew }, shown, paint, pace }, { seat, space }) {
    const totem = nextTotem(shown);
    shown.phase = "roll";
    paint();
    await effects.fly(
      totemPicture(totem),
      ground.plot(space),
      crew.members[seat].portrait,
      pace(600),
    );
    shown.carried[seat].push(totem);
  },

  async totem_placed({ island, shown, paint, pace, live }, { seat, space, placed }) {
    const { effects, ground, crew, layout, countdown } = island;
    const totem = shown.carried[seat].shift() ?? placed - 1;
    paint();
    await effects.fly(
      totemPicture(totem),
      crew.members[seat].portrait,
      ground.plot(space),
      pace(500),
    );
    if (!live()) return;
    shown.filled.push(space);
    shown.enshrined.push(totem);
    paint();
    playSound(totemSound);
    buzz(40, 40, 80);
    effects.burst(layout.spot(space), GOLD);
    if (placed < 4)
      effects.headline("good", t("island.scene.placed", { placed }), totemPicture(totem));
    animate(countdown.clock, { scale: [1, 1.35, 1] }, { duration: 700 });
    await animate(
      ground.plot(space),
      { transform: ["none", "scale(1.5)", "none"] },
      { duration: pace(600) },
    );
  },

  async erupted({ island, shown, paint }) {
    shown.result = "lost";
    buzz(300, 80, 500);
    island.effects.headline("bad", t("island.scene.erupted"));
    const eruption = island.countdown.mountain.erupt(async (sky) =>
      (await whole(import("../../../ui/volcano/blast.js"))).blast(sky),
    );
    paint();
    await eruption;
  },

  async won({ island, shown, paint, live }) {
    const { effects, pieces, countdown, layout } = island;
    const flight = effects.fly(tikiPicture(), pieces.pieceOf("tiki"), countdown.button, 700);
    pieces.pieceOf("tiki").hidden = true;
    await flight;
    if (!live()) return;
    shown.result = "won";
    const prison = countdown.mountain.imprison();
    paint();
    effects.headline("good", t("island.scene.won"));
    for (const shrine of shown.filled) effects.burst(layout.spot(shrine), GOLD);
    for (const seat of shown.movers.keys()) {
      const cheer = { duration: 450, delay: seat * 110, iterations: 4 };
      animate(pieces.pieceOf(seat), { transform: ["none", "translateY(-45%)", "none"] }, cheer);
    }
    await prison;
  },
};

/** @param {import("./shapes.js").Shown} shown */
function nextTotem({ enshrined, carried }) {
  return enshrined.length + carried.flat().length;
}
