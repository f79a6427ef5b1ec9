/** The clusters on the table. They are real Blinks that are never told a secret until it is public. */

import {
  around,
  centreOf,
  clusterCells,
  connect,
  keyOf,
  middleOf,
  plus,
  roundedPath,
} from "../../../ui/blink/hex.js";
import { Blink } from "../../../ui/blink/machine.js";
import { blinkArt, emblem, sink } from "../../../ui/blink/tile.js";
import { HAND, seatColour, seatMark } from "../../../ui/icons.js";
import { focusByArrow } from "../../../ui/input/keys.js";
import { makeTimer } from "../../../ui/motion.js";
import { build, html, picture, render, set } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { FOOTPRINT } from "../art/pictures.js";
import { sizesOf } from "./moment.js";
import { apart, inHand, joined, pack, packing } from "./packing.js";

/** @import {Cell, Point} from "../../../ui/blink/hex.js" */
/** @import {Tile as Secret, View} from "../types.js" */
/** @import {Moment, Spot} from "./moment.js" */
/** @import {Turn} from "./turn.js" */
/**
 * @typedef {object} Tile
 * @property {Cell} cell
 * @property {Blink} blink
 * @property {HTMLElement} art A Blink changes by its own timers, so each is drawn apart.
 * @property {Secret | null} open The secret, while its owner is choosing it.
 * @property {{state: string, button: import("../../../ui/render.js").Sketch}} [drawn] Most draws leave it as it was.
 */

export const SLIDE_MS = 500;
/** Clusters are laid out at one radius and then scaled, so that moving one restyles nothing in it.
 * One that shows no larger is painted at this radius too, and keeps that painting as it slides. */
const RADIUS = 50;
/** An owner's mark stops shrinking at this radius. */
const SMALLEST_MARK = 25;
const LARGEST_REM = 7;
const FOREMOST = 9999;
const RIM_INSET = 0.065;
const PACKING_SLICE_MS = 3;
const UNTRODDEN = html("span", { class: "tt-overlay" });
const TRODDEN = html("span", { class: "tt-overlay" }, FOOTPRINT);
const BECKONING = html("span", { class: "tt-overlay" }, picture("-20 -2 42 40", HAND, "tt-beckon"));

/** Chance from public facts alone, so every screen grows the same grass. @param {number} seed */
function publicChance(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** The corners of a cluster, clockwise, each drawn a little inward. @param {Cell[]} cells */
function outline(cells) {
  const own = new Set(cells.map(keyOf));
  const corners = [];
  let [cell, face] = [cells[0], 3];
  do {
    const centre = centreOf(cell);
    const angle = ((face + 0.5) * Math.PI) / 3;
    const [x, y] = [centre.x + Math.cos(angle), centre.y + Math.sin(angle)];
    const next = around(cell)[(face + 1) % 6];
    const notch = own.has(keyOf(next));
    const inward = notch ? middleOf([centre, centreOf(next)]) : centre;
    const pull = notch ? 2 * RIM_INSET : RIM_INSET;
    corners.push([(x + (inward.x - x) * pull) * 100, (y + (inward.y - y) * pull) * 100]);
    [cell, face] = notch ? [next, (face + 5) % 6] : [cell, (face + 1) % 6];
  } while (keyOf(cell) !== keyOf(cells[0]) || face !== 3);
  return corners;
}

/** By a cluster's size, less one. */
const RIMS = [1, 2, 3, 4].map((size) => roundedPath(outline(clusterCells(size)), 13));

/** @param {Point} point */
const at = ({ x, y }) => `--x: ${x.toFixed(3)}; --y: ${y.toFixed(3)}`;

/** Tiles on their tray, with their owner's colour round the edge, and their mark.
 * @param {number} seat @param {import("../../../ui/render.js").Sketch[]} tiles @param {number} radius */
function onTray(seat, tiles, radius) {
  const size = tiles.length;
  const [rim, colour] = [`<path d="${RIMS[size - 1]}"`, seatColour(seat)];
  const base = `${rim} transform="translate(0 6)" stroke="#000" stroke-width="8" opacity=".45"/>
${rim} fill="#0c0e16"/>${rim} fill="${colour}" fill-opacity=".14"/>`;
  const edge = `${rim} fill="none" stroke="${colour}" stroke-width="7.5"/>`;
  const middle = size === 1 ? { x: 0, y: -0.72 } : middleOf(clusterCells(size).map(centreOf));
  const style = `${at(middle)}; --enlarged: ${Math.max(1, SMALLEST_MARK / radius)}`;
  return [
    picture("-100 -110 480 390", base, "tt-tray"),
    tiles,
    picture("-100 -110 480 390", edge, "tt-tray"),
    html("span", { class: "tt-owner", style }, seatMark(seat)),
  ];
}

/** @param {Moment} moment @param {Spot} spot */
function stepOn({ view, treading, sprung }, [owner, tile]) {
  const isHere = (/** @type {Spot | undefined} */ spot) => spot?.[0] === owner && spot[1] === tile;
  if (isHere(sprung)) return "lava";
  return view.stepped.some(isHere) ? "safe" : isHere(treading) ? "treading" : null;
}

/** @param {Tile} tile */
function drawLights({ blink, art, open }) {
  const secret = blink.phase === "setup" ? open : null;
  const { attributes, children } = blinkArt({ ...blink.look, secret });
  set(art, attributes);
  render(art, children);
}

/** @param {Turn} turn @param {() => void} changed @param {AbortSignal} signal */
export function makeBoard(turn, changed, signal) {
  /** @type {{tiles: Tile[], covered: boolean}[]} */
  let clusters = [];
  /** Together, apart, or the seat whose cluster is in hand. @type {"joined" | "apart" | number} */
  let arrangement = "apart";
  /** By seat, once the board has been measured. @type {import("./packing.js").Place[]} */
  let places = [];
  let area = { x: 0, y: 0, width: 0, height: 0 };
  let [round, aspect, largest, sliding] = [0, 1, 0, false];
  /** @type {Map<string, Cell[]>} */
  const packed = new Map();
  /** Changes with the language and the players' names. */
  let wording = "";
  const packer = makeTimer(signal);
  const sizesDealt = () => clusters.map(({ tiles }) => tiles.length);

  /** @param {boolean} slide */
  function arrange(slide) {
    const sizes = sizesDealt();
    if (!sizes.length || !area.width || !area.height) return;
    const origins = packed.get(`${sizes}/${aspect}`) ?? pack(sizes, aspect);
    packed.set(`${sizes}/${aspect}`, origins);
    sliding = slide;
    places =
      typeof arrangement === "number"
        ? inHand(arrangement, sizes, area, largest)
        : (arrangement === "joined" ? joined : apart)(origins, sizes, area, largest);
    const groups = clusters.map(({ tiles }, seat) =>
      tiles.map(({ cell, blink }) => ({ cell: plus(origins[seat], cell), blink })),
    );
    for (const group of arrangement === "joined" ? [groups.flat()] : groups) connect(group);
  }

  // Measuring at any other time would force a layout.
  const resizes = new ResizeObserver(([{ target }]) => {
    area = { x: 0, y: 0, width: target.clientWidth, height: target.clientHeight };
    aspect = Math.max(0.2, Math.round((area.width / area.height) * 10) / 10);
    largest = LARGEST_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    arrange(false);
    changed();
  });

  function switchOff() {
    for (const { blink } of clusters.flatMap(({ tiles }) => tiles)) blink.switchOff();
  }

  signal.addEventListener("abort", () => {
    resizes.disconnect();
    switchOff();
  });

  /** The drawings are kept, but the Blinks are new: a wave may still be passing through the old.
   * @param {View} view */
  function deal(view) {
    switchOff();
    round = view.round;
    clusters = sizesOf(view).map((size, seat) => {
      const tiles = clusterCells(size).map((cell, index) => {
        const chance = publicChance(round * 100 + seat * 10 + index);
        const art = clusters[seat]?.tiles[index]?.art ?? build(html("span"));
        /** @type {Tile} */
        const tile = { cell, art, open: null, blink: new Blink(() => drawLights(tile), chance) };
        drawLights(tile);
        return tile;
      });
      return { tiles, covered: false };
    });
  }

  /** Does to the Blinks what the players have done. @param {Moment} moment @param {boolean} jump */
  function follow(moment, jump) {
    const [{ view }, hand, before] = [moment, turn.hand(), arrangement];
    const fresh = jump || view.round !== round || `${sizesOf(view)}` !== `${sizesDealt()}`;
    if (fresh) deal(view);
    const choosing = view.to_act.some((seat) => seat !== hand?.seat || hand.layout);
    arrangement = view.phase === "hide" && choosing ? (hand?.seat ?? "apart") : "joined";
    if (fresh || arrangement !== before) arrange(!jump);
    for (const [seat, cluster] of clusters.entries()) {
      const held = hand?.seat === seat ? hand : null;
      const covered = held ? !held.layout : view.phase !== "hide" || !view.to_act.includes(seat);
      if (covered !== cluster.covered && (fresh || document.hidden))
        for (const { blink } of cluster.tiles) blink.enter(covered ? "hidden" : "setup");
      else if (covered !== cluster.covered) cluster.tiles[held?.from ?? 0]?.blink.doubleClick();
      cluster.covered = covered;
      for (const [index, tile] of cluster.tiles.entries()) {
        const [open, step] = [held?.layout?.[index] ?? null, stepOn(moment, [seat, index])];
        const { dimmed, sprung } = tile.blink.look;
        if (open !== tile.open) drawLights(Object.assign(tile, { open }));
        if ((step === "safe" && !dimmed) || (step === "lava" && !sprung)) {
          tile.blink.enter("hidden");
          tile.blink.trap = step === "lava";
          tile.blink.click();
        }
      }
    }
  }

  /** Until a game's first trap is set, a hand shows that the tiles can be tapped.
   * @param {Moment} moment @param {Spot} spot */
  function beckons({ view }, [owner, index]) {
    const { seat, layout } = turn.hand() ?? {};
    if (view.round > 1 || seat !== owner || index !== 0 || !layout) return false;
    return layout.every((secret, place) => secret === "safe" && !turn.isHinted([owner, place]));
  }

  /** @param {Moment} moment @param {Spot} spot @param {Secret[]} seen What shows through its grass. */
  function tileButton(moment, spot, seen) {
    const [owner, index] = spot;
    const tile = clusters[owner].tiles[index];
    const [step, use, hinted] = [stepOn(moment, spot), turn.useOf(spot), turn.isHinted(spot)];
    const stepped = step && step !== "treading" ? `stepped_${step}` : null;
    const says = tile.open ?? stepped ?? (seen.join("_") || "hidden");
    const beckoning = !!use && beckons(moment, spot);
    const state = [says, step, use, hinted, beckoning, seen, wording].join();
    if (tile.drawn?.state === state) return tile.drawn.button;
    const button = html(
      "button",
      {
        type: "button",
        class: "blink",
        style: at(centreOf(tile.cell)),
        tabindex: use ? 0 : -1,
        "aria-label": t("tiptoe.tile", { seat: owner, number: index + 1, says }),
        "aria-disabled": !use && "true",
        "data-owner": owner,
        "data-tile": index,
        "data-action": use === "step" && "step",
        "data-step": step,
        "data-hinted": hinted,
      },
      tile.art,
      seen.length > 0 && html("span", { class: "tt-seen" }, seen.map(emblem)),
      stepped ? TRODDEN : beckoning ? BECKONING : UNTRODDEN,
    );
    tile.drawn = { state, button };
    return button;
  }

  /** @param {Moment} moment @param {(spot: Spot) => Secret[]} seen */
  const sketch = (moment, seen) =>
    clusters.map(({ tiles }, seat) => {
      const { x, y, r } = places[seat] ?? { x: 0, y: 0, r: RADIUS };
      const spots = tiles.map((_, index) => /** @type {Spot} */ ([seat, index]));
      const watched = [turn.hand()?.seat, (moment.treading ?? moment.sprung)?.[0]].includes(seat);
      // Nearer clusters lie on top, so that no shadow falls on a neighbour's rim.
      const depth = watched || spots.some(turn.isHinted) ? FOREMOST : Math.round(y);
      const style = `--seat: ${seatColour(seat)}; --r: ${RADIUS}px; z-index: ${depth};
transition-duration: ${sliding ? SLIDE_MS : 0}ms; transform: translate(${x}px, ${y}px) scale(${r / RADIUS})`;
      const buttons = spots.map((spot) => tileButton(moment, spot, seen(spot)));
      const look = { class: "tt-cluster", style, "data-kept": r <= RADIUS };
      return html("div", look, tiles.length > 0 && onTray(seat, buttons, r));
    });

  /** @type {HTMLElement} */
  const element = build(
    html("div", {
      class: "tt-board",
      role: "group",
      "aria-label": t("tiptoe.board"),
      onclick(event) {
        const { owner, tile } = event.target.dataset;
        if (tile && turn.tap([Number(owner), Number(tile)], event)) sink(event.target);
      },
      onkeydown: (event) => focusByArrow(event, usable()),
    }),
  );
  const usable = () => [...element.querySelectorAll("button")].filter(({ tabIndex }) => !tabIndex);
  resizes.observe(element);

  return {
    element,
    usable,

    /** @param {Moment} moment @param {(spot: Spot) => Secret[]} seen @param {boolean} jump */
    draw(moment, seen, jump) {
      follow(moment, jump);
      const seat = clusters.map((_, each) => each);
      wording = t("tiptoe.tile", { seat, number: 1, says: "hidden" });
      render(element, sketch(moment, seen));
    },

    area: () => area,
    isJoined: () => arrangement === "joined",

    /** A tile's centre and radius, in pixels. @param {Spot} spot */
    placeOf([owner, tile]) {
      const { x, y, r } = places[owner] ?? { x: 0, y: 0, r: 0 };
      const centre = centreOf(clusterCells(tile + 1)[tile]);
      return { x: x + centre.x * r, y: y + centre.y * r, r };
    },

    /** Fits the next round's clusters together a little at a time. @param {number[]} sizes */
    foresee(sizes) {
      const [key, search] = [`${sizes}/${aspect}`, packing(sizes, aspect)];
      function work() {
        const until = performance.now() + PACKING_SLICE_MS;
        let step = search.next();
        while (!step.done && performance.now() < until) step = search.next();
        if (step.done) packed.set(key, step.value);
        else packer.start(work, 2 * PACKING_SLICE_MS);
      }
      if (area.width && area.height && !packed.has(key)) packer.start(work);
    },
  };
}

/** @typedef {ReturnType<typeof makeBoard>} Board */
