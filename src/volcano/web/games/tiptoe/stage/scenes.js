/**
 * How each event is shown. A scene changes the moment and yields the milliseconds to stay on it,
 * so whoever plays it can hurry or drop it at any point.
 */
import { eruptScenery } from "../../../ui/blink/scenery.js";
import { eruption, relief, rustle, snap } from "../../../ui/blink/sounds.js";
import { buzz, hush, playSound } from "../../../ui/sound/sound.js";
import { t } from "../../../ui/text.js";
import { deedArt } from "../art/pictures.js";
import { SLIDE_MS } from "./board.js";
import { chaosAfterLoss, isAtStake, sizesOf, standingOn, tempoOf } from "./moment.js";
import * as sounds from "./sounds.js";

/** @import {EventOf, GameEvent, View} from "../types.js" */
/** @typedef {GameEvent["event"]} EventName */
/**
 * @typedef {object} Props
 * @property {import("./moment.js").Moment} moment
 * @property {Element} root
 * @property {import("./board.js").Board} board
 * @property {ReturnType<typeof import("./effects.js").makeEffects>} effects
 * @property {() => void} tell Gives the event to the history and the screen reader.
 * @property {() => boolean} behind
 */

/** @param {Props} props @param {Partial<View>} changes */
function advance({ moment, tell }, changes) {
  moment.view = { ...moment.view, ...changes };
  tell();
}

/** Time to take in what has happened, unless it is this device's turn to answer it.
 * @param {Props} props @param {number} ms */
function linger({ behind, moment: { frame, view } }, ms) {
  return behind() || !frame.mine.includes(view.to_act[0]) ? [ms] : [];
}

/** The view after a round, for when the next one's events come before its frame does.
 * @param {View} view @param {EventOf<"round_ended">} ending @returns {Partial<View>} */
function nextRound(view, { loser, winner }) {
  const lives = view.lives.map((left, seat) => left - Number(seat === loser));
  const chaos = view.chaos.map((count, seat) =>
    seat === loser ? chaosAfterLoss(view, seat) : count,
  );
  const to_act = lives.flatMap((left, seat) => (left ? [seat] : []));
  const cleared = { bids: [], stepped: [], challenger: null };
  return { ...cleared, phase: "hide", round: view.round + 1, opener: winner, lives, chaos, to_act };
}

/** @type {{[Name in EventName]: (event: EventOf<Name>, props: Props) => Iterable<number>}} */
const SCENES = {
  // Takes no time, so that it never interrupts someone who is still hiding.
  hid({ seat }, props) {
    const { view, frame } = props.moment;
    advance(props, { to_act: view.to_act.filter((other) => other !== seat) });
    if (!frame.mine.includes(seat)) playSound(rustle);
    return [];
  },

  *bidding_opened({ opener }, props) {
    // The last to hide has watched the clusters meet while they could still take it back.
    const apart = !props.board.isJoined();
    advance(props, { phase: "bid", opener, to_act: [opener] });
    playSound(snap, { after: apart ? SLIDE_MS / 1000 : 0 });
    if (apart) yield SLIDE_MS;
  },

  *raised({ seat, count }, props) {
    const { bids, lives } = props.moment.view;
    const after = lives.map((_, step) => (seat + 1 + step) % lives.length);
    const to_act = after.filter((other) => lives[other]).slice(0, 1);
    advance(props, { bids: [...bids, [seat, count]], to_act });
    playSound(sounds.bidOf(count));
    if (!props.moment.frame.mine.includes(seat)) yield* linger(props, 300);
  },

  *challenged({ seat, bidder }, props) {
    advance(props, { phase: "step", challenger: seat, to_act: [bidder] });
    props.effects.shout(t("tiptoe.shout.challenge"), deedArt("dare", seat, bidder), "plain", 750);
    playSound(sounds.challenge);
    buzz(40, 60, 40);
    // The shout stays while the first step begins.
    yield* linger(props, 250);
  },

  *stepped({ seat, owner, tile, lava, chaos }, props) {
    const { moment, effects } = props;
    const { ms, tense } = tempoOf(moment, seat, owner);
    effects.walk(standingOn(moment), [owner, tile], ms, tense);
    [moment.treading, moment.tense] = [[owner, tile], tense];
    playSound(tense ? sounds.heartbeat(ms / 1000) : sounds.hop);
    if (tense) hush("music", true);
    // Whoever hops onto a safe tile of their own knows it, and may choose the next meanwhile.
    if (tense || lava || !moment.frame.mine.includes(seat)) yield ms;
    moment.treading = moment.tense = undefined;
    if (lava) {
      eruptScenery(props.root);
      moment.sprung = [owner, tile];
      props.tell();
      playSound(eruption);
      effects.blast(moment.sprung);
      buzz(200, 60, 320);
      const words = t("tiptoe.shout.lava", { context: chaos && "chaos" });
      effects.shout(words, deedArt("burnt", seat), "lava", 1700);
      yield isAtStake(moment) ? 600 : 350;
    } else {
      advance(props, { stepped: [...moment.view.stepped, [owner, tile]] });
      if (chaos) effects.shout(t("tiptoe.shout.chaos_safe"), deedArt("across", seat), "safe", 1000);
      if (tense) effects.sigh(t("tiptoe.shout.safe"));
      playSound(relief);
      yield* chaos ? [700] : linger(props, tense ? 80 : 20);
    }
  },

  *round_ended(ending, props) {
    const { moment, effects, board } = props;
    const { winner, loser, made, lives_left } = ending;
    const next = nextRound(moment.view, ending);
    moment.ending = ending;
    hush("music", false);
    props.tell();
    if (made) effects.shout(t("tiptoe.shout.made"), deedArt("across", winner), "safe", 1700);
    playSound(made ? sounds.madeIt : sounds.lifeLost);
    board.foresee(sizesOf({ ...moment.view, ...next }));
    // Who lost stays on show beside the board, so the next hide need not wait for it to be read.
    const ms = (made ? 500 : 300) + (isAtStake(moment) ? 150 : 0) + (lives_left ? 0 : 500);
    // The last board stays as it is behind the result, and so does every board in a replay.
    const stays = next.to_act?.length === 1 || moment.frame.secrets;
    if (!stays && !next.chaos?.[loser]) effects.takeTile(loser, ms);
    yield ms;
    if (stays) return;
    effects.clear();
    moment.ending = moment.sprung = undefined;
    advance(props, next);
  },

  *won({ seat }, props) {
    advance(props, { winner: seat, to_act: [] });
    props.effects.shout(t("tiptoe.shout.won", { seat }), deedArt("won", seat), "plain", 1500);
    playSound(sounds.victory);
    yield 1400;
  },
};

/** @template {EventName} Name @param {EventOf<Name> & {event: Name}} event @param {Props} props */
export const sceneFor = (event, props) => SCENES[/** @type {Name} */ (event.event)](event, props);
