/** A photo of a real board, to trace over. It is never sent anywhere. */
import { html } from "../../base/dom.js";
import { recall, remember } from "../../base/storage.js";
import { t } from "../../base/text.js";
import { button } from "../../shell/fields.js";
import { complain } from "../../shell/toast.js";
import { SIDE } from "../layout.js";
import { loadPhoto, storePhoto } from "./photo-store.js";

/** @typedef {import("../layout.js").Point} Point */

const MOST_MEGABYTES = 60;
/** In pixels, of the longer side of the copy that is kept. */
const KEPT_SIZE = 2048;
/** Its middle, its longer side, its turn in degrees, and how much of it shows in per cent. */
const USUAL = { x: SIDE / 2, y: SIDE / 2, size: SIDE, angle: 0, strength: 85 };
/** @type {Record<string, [number, number]>} */
const RANGES = { size: [SIDE / 2, 3 * SIDE], angle: [-180, 180], strength: [10, 100] };

/** A small copy, the right way up, with none of a camera's notes. @param {File} file */
async function readPhoto(file) {
  const context = /\.hei[cf]$/i.test(file.name) && "heic";
  const values = { name: file.name, most: MOST_MEGABYTES, context };
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(t("island_editor.photo.large", values));
  const whole = await createImageBitmap(file).catch(() => {
    throw new Error(t("island_editor.photo.unreadable", values));
  });
  const shrink = Math.min(1, KEPT_SIZE / Math.max(whole.width, whole.height));
  const [width, height] = [whole.width, whole.height].map((side) => Math.ceil(side * shrink));
  const copy = html("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(whole, 0, 0, width, height);
  whole.close();
  /** @type {Blob | null} */
  const jpeg = await new Promise((done) => copy.toBlob(done, "image/jpeg", 0.85));
  return jpeg;
}

/** @param {import("./map.js").EditorMap} map @param {() => unknown} onChange It came or went. */
export function createPhoto(map, onChange) {
  /** @type {ImageBitmap | null} */
  let image = null;
  /** @type {Record<string, number>} */
  const lie = { ...USUAL, ...recall("editor.photo", {}) };

  function paint() {
    const [{ left, top, across, down, scale }, canvas] = [map.window(), map.under];
    const sharp = scale * Math.min(2, devicePixelRatio);
    [canvas.width, canvas.height] = image ? [across * sharp, down * sharp] : [1, 1];
    const pen = canvas.getContext("2d");
    if (!image || !pen) return;
    const stretch = (sharp * lie.size) / Math.max(image.width, image.height);
    pen.translate((lie.x - left) * sharp, (lie.y - top) * sharp);
    pen.rotate((lie.angle * Math.PI) / 180);
    pen.scale(stretch, stretch);
    pen.globalAlpha = lie.strength / 100;
    pen.drawImage(image, -image.width / 2, -image.height / 2);
  }

  /** @param {Record<string, number>} changes */
  function lay(changes) {
    remember("editor.photo", Object.assign(lie, changes));
    for (const input of sliders) input.value = String(lie[input.name]);
    paint();
  }

  /** @param {Blob | null} jpeg */
  async function show(jpeg) {
    image = jpeg && (await createImageBitmap(jpeg));
    map.element.classList.toggle("tracing", !!image);
    card.hidden = !image;
    lay({});
    onChange();
  }

  /** @param {File | null} file */
  async function use(file) {
    const jpeg = file && (await readPhoto(file));
    await storePhoto(jpeg && (await jpeg.arrayBuffer())).catch(
      () => jpeg && complain(t("island_editor.photo.not_kept")),
    );
    Object.assign(lie, USUAL);
    await show(jpeg);
  }

  const sliders = Object.entries(RANGES).map(([name, [min, max]]) => {
    const input = html("input", { type: "range", name, min, max });
    input.addEventListener("input", () => lay({ [name]: input.valueAsNumber }));
    return input;
  });
  const quarter = () => lay({ angle: ((lie.angle + 270) % 360) - 180 });
  const card = html(
    "section",
    { class: "card stack", hidden: true },
    html("h2", {}, t("island_editor.photo")),
    html(
      "div",
      {},
      ...sliders.map((input) =>
        html("label", { class: "slider" }, t(`island_editor.photo.${input.name}`), input),
      ),
    ),
    html(
      "div",
      { class: "row" },
      button("next", t("island_editor.photo.quarter"), quarter),
      button("close", t("island_editor.photo.remove"), () => use(null)),
    ),
    html("p", { class: "soft" }, t("island_editor.photo.private")),
  );

  map.element.addEventListener("look", paint);
  loadPhoto()
    .then((jpeg) => jpeg && show(new Blob([jpeg])))
    .catch(console.warn);
  return {
    ...{ card, use },
    isThere: () => !!image,
    /** Brings the part of it that is there to the middle of the board. @param {Point} point */
    centreOn: ({ x, y }) => lay({ x: lie.x + SIDE / 2 - x, y: lie.y + SIDE / 2 - y }),
    /** @returns {import("./hands.js").Drag} */
    grab() {
      const { x, y } = lie;
      return {
        to: (by) => lay({ x: x + by.x, y: y + by.y }),
        end: (kept) => kept || lay({ x, y }),
      };
    },
  };
}
