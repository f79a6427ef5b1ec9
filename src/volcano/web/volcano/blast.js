/** The eruption's fireball, ash clouds and flying lava. Each removes itself when it is spent. */
import { html, picture } from "../base/dom.js";
import { at, CONE_BOX, repeat, wobble } from "./cone.js";

/** The blast comes after a rumble, as it does in the sound. */
const RUMBLE_MS = 500;
const GOLDEN_ANGLE = 137.5;

/** A splash of lava. @param {number} reach @param {string} fill */
const splash = (reach, fill) =>
  `<path fill="${fill}" d="M${at(0, reach * 0.9)}${repeat(14, (tongue) => {
    const angle = ((tongue + 1) * Math.PI) / 7;
    const length = tongue === 13 ? 0.9 : 0.82 + wobble(tongue + reach) * 0.18;
    return `Q${at(angle - 0.22, reach * 0.35)} ${at(angle, reach * length)}`;
  })}"/>`;

const FIREBALL =
  splash(100, "#b92a12") + splash(88, "#ff5a1f") + splash(66, "#ffb23e") + splash(44, "#fff4dc");

/** @param {number} shift @param {number} radius @param {string} fill */
const billows = (shift, radius, fill) =>
  repeat(
    6,
    (puff) =>
      `<circle r="${radius + wobble(puff) * 8}" fill="${fill}" transform="translate(${shift} 0)translate(${at(puff * 1.05, 42)})"/>`,
  );

const ASH = billows(-7, 43, "#e8795a") + billows(0, 43, "#4d3c52") + billows(6, 30, "#393046");
const BOMB = `<path d="M-100 0C-30-8 10-36 56-36a36 36 0 0 1 0 72C10 36-30 8-100 0z" fill="#ff5a1f"/>
<path d="M-40 0C0-6 26-26 56-26a26 26 0 0 1 0 52C26 26 0 6-40 0z" fill="#ffd25e"/>`;

/** @param {HTMLElement} sky A square over the mountain. */
export function blast(sky) {
  /**
   * @param {string} markup
   * @param {number} turn Its heading, in degrees.
   * @param {[reach: number, scale: number][]} path Reach is in percent of the mountain's width.
   * @param {number} duration
   * @param {number} delay
   */
  function launch(markup, turn, path, duration, delay) {
    const piece = html("span", { class: "mountain-debris" }, picture(CONE_BOX, markup));
    // Each piece is only as large as it will be seen, which keeps its layer small.
    const size = Math.max(...path.map(([, scale]) => scale));
    piece.style.setProperty("inset", `${50 - 50 * size}%`);
    const transform = path.map(
      ([reach, scale]) => `rotate(${turn}deg) translateX(${reach / size}%) scale(${scale / size})`,
    );
    const timing = { duration, delay: RUMBLE_MS + delay, easing: "ease-out" };
    sky.append(piece);
    piece.animate({ transform, opacity: [1, 1, 1, 1, 1, 1, 0] }, timing).onfinish = () =>
      piece.remove();
  }

  for (let cloud = 0; cloud < 9; cloud++) {
    launch(
      ASH,
      cloud * GOLDEN_ANGLE,
      [
        [5, 0.1],
        [42, 0.42],
        [66, 0.55],
      ],
      2100,
      cloud * 30,
    );
  }
  launch(
    FIREBALL,
    0,
    [
      [0, 0.2],
      [0, 1.25],
      [0, 1.45],
    ],
    1300,
    0,
  );
  launch(
    FIREBALL,
    40,
    [
      [0, 0.2],
      [0, 0.9],
      [0, 1.1],
    ],
    1300,
    700,
  );
  for (let bomb = 0; bomb < 22; bomb++) {
    const reach = 85 + wobble(bomb) * 35;
    launch(
      BOMB,
      bomb * GOLDEN_ANGLE,
      [
        [8, 0.05],
        [reach * 0.6, 0.2],
        [reach, 0.09],
      ],
      1200,
      bomb * 55,
    );
  }
}
