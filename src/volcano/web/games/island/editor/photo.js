/** A photo of a real board, to trace over. It is never sent anywhere. */
import { newId } from "../../../net/site.js";
import { button } from "../../../ui/fields.js";
import { build, html } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";
import { SIDE } from "../stage/layout.js";
import { ART } from "./art.js";
import { keptPhotos, USUAL_LIE } from "./draft.js";

/** @import {Draft, Photo} from "./draft.js" */
/** @typedef {ReturnType<typeof createTracing>} Tracing */

const MOST_MEGABYTES = 60;
/** In pixels, of the longer side of the copy that is kept. */
const KEPT_SIZE = 2048;
/** @type {["size" | "strength" | "angle", number, number][]} */
const RANGES = [
  ["size", SIDE / 2, 3 * SIDE],
  ["strength", 10, 100],
  ["angle", -180, 180],
];

/** A small copy, the right way up, with none of a camera's notes. @param {File} file */
async function readPhoto(file) {
  const context = /\.hei[cf]$/i.test(file.name) && "heic";
  const values = { name: file.name, most: MOST_MEGABYTES, context };
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(t("island_editor.photo.large", values));
  const unreadable = new Error(t("island_editor.photo.unreadable", values));
  const whole = await createImageBitmap(file).catch(() => Promise.reject(unreadable));
  const shrink = Math.min(1, KEPT_SIZE / Math.max(whole.width, whole.height));
  const [width, height] = [whole.width, whole.height].map((side) => Math.ceil(side * shrink));
  const copy = build(html("canvas", { width, height }));
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(whole, 0, 0, width, height);
  whole.close();
  /** @type {Blob | null} */
  const jpeg = await new Promise((done) => copy.toBlob(done, "image/jpeg", 0.85));
  if (!jpeg) throw unreadable;
  return jpeg.arrayBuffer();
}

/**
 * Shows the photo of the draft's present step.
 * @param {Draft} draft
 * @param {import("./map.js").EditorMap} map
 * @param {() => void} changed
 */
export function createTracing(draft, map, changed) {
  /** With no image while that is on its way, and null if it is lost.
   * @type {{id?: string, image?: ImageBitmap | null}} */
  let shown = { image: null };
  /** How it lies while a finger is still moving it. @type {Photo | null} */
  let moving = null;
  /** Those that the browser has refused to store, by id. @type {Map<string, ArrayBuffer>} */
  const unkept = new Map();

  function paint() {
    const [{ left, top, across, down, scale }, canvas] = [map.inSight(), map.under];
    const [{ image }, lie] = [shown, moving ?? draft.photo()];
    const sharp = scale * Math.min(2, devicePixelRatio);
    [canvas.width, canvas.height] = image ? [across * sharp, down * sharp] : [1, 1];
    const pen = canvas.getContext("2d");
    if (!image || !lie || !pen) return;
    const stretch = (sharp * lie.size) / Math.max(image.width, image.height);
    pen.translate((lie.x - left) * sharp, (lie.y - top) * sharp);
    pen.rotate((lie.angle * Math.PI) / 180);
    pen.scale(stretch, stretch);
    pen.globalAlpha = lie.strength / 100;
    pen.drawImage(image, -image.width / 2, -image.height / 2);
  }

  /** @param {Partial<Photo>} changes */
  function preview(changes) {
    const lie = draft.photo();
    moving = lie && { ...lie, ...changes };
    paint();
  }

  /** @param {Partial<Photo>} changes @param {string} [control] A run of changes by one is one step. */
  function lay(changes, control) {
    const lie = draft.photo();
    moving = null;
    if (lie) draft.layPhoto({ ...lie, ...changes }, control);
    paint();
  }

  /** @param {string} id @param {ArrayBuffer} jpeg */
  const keep = (id, jpeg) =>
    keptPhotos.write(id, jpeg).then(
      () => unkept.delete(id),
      () => unkept.set(id, jpeg),
    );

  /** @param {string | undefined} id */
  async function fetchImage(id) {
    const jpeg = id && (unkept.get(id) ?? (await keptPhotos.read(id)));
    return jpeg ? createImageBitmap(new Blob([jpeg])) : null;
  }

  /** Fetches the photo of the step that the draft is at, and lets go of those out of reach. */
  async function follow() {
    const id = draft.photo()?.id;
    for (const unwanted of draft.takeUnwantedPhotos()) {
      unkept.delete(unwanted);
      keptPhotos.forget(unwanted).catch(console.warn);
    }
    // There may be room by now.
    for (const [each, jpeg] of unkept) keep(each, jpeg).then(changed);
    if (id === shown.id) return paint();
    shown.image?.close();
    const mine = { id };
    shown = mine;
    paint();
    const image = await fetchImage(id).catch(console.warn);
    if (shown !== mine) return image?.close();
    shown = { id, image: image ?? null };
    paint();
    changed();
  }

  /** @param {Photo} lie */
  function sliders(lie) {
    const each = RANGES.map(([name, min, max]) => {
      const input = html("input", {
        ...{ type: "range", name, min, max, ".value": String(lie[name]) },
        oninput: ({ target }) => preview({ [name]: target.valueAsNumber }),
        onchange: ({ target }) => lay({ [name]: target.valueAsNumber }, name),
      });
      const title = snug(html("span", {}, t(`island_editor.photo.${name}`)));
      return html("label", { class: "slider", "data-lie": name }, title, input);
    });
    const onclick = () => lay({ angle: ((lie.angle + 270) % 360) - 180 });
    const title = t("island_editor.photo.quarter");
    const turn = { type: "button", class: "button round", "aria-label": title, title, onclick };
    const group = { class: "ed-fit", role: "group", "aria-label": t("island_editor.photo") };
    return html("div", group, each, html("button", turn, ART.quarter()));
  }

  /** @param {Photo} photo */
  const card = ({ id }) =>
    html(
      "section",
      { class: "card stack" },
      html("h2", {}, t("island_editor.photo")),
      html(
        "p",
        { class: "soft" },
        t(`island_editor.photo.${unkept.has(id) ? "not_kept" : "private"}`),
      ),
      button("close", t("island_editor.photo.remove"), () => draft.layPhoto(null)),
    );

  return {
    ...{ follow, paint, sliders, card },
    /** How the photo lies, if one is showing. */
    lie: () => (shown.image ? (moving ?? draft.photo()) : null),
    /** None is showing, and none is on its way. */
    isBare: () => shown.image === null,
    /** Stores a copy of the file, ready to be laid under a board. @param {File} file @returns {Promise<Photo>} */
    async take(file) {
      const id = newId();
      await keep(id, await readPhoto(file));
      if (unkept.has(id)) complain(t("island_editor.photo.not_kept"));
      return { id, ...USUAL_LIE };
    },
    /** @returns {import("./contacts.js").Drag} */
    grab() {
      const { x, y } = draft.photo() ?? USUAL_LIE;
      return {
        to: (by) => preview({ x: x + by.x, y: y + by.y }),
        end: (kept) => lay(kept && moving ? moving : {}),
      };
    },
  };
}
