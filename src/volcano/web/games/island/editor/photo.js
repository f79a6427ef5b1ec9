/** A photo of a real board, to trace over. It is never sent anywhere. */
import { newId } from "../../../net/site.js";
import { button } from "../../../ui/fields.js";
import { iconButton } from "../../../ui/icons.js";
import { build, html, render } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";
import { SIDE } from "../stage/layout.js";
import { ART } from "./art.js";
import { keptPhotos, USUAL_LIE } from "./draft.js";

/** @typedef {import("../stage/layout.js").Point} Point */
/** @typedef {import("./draft.js").Photo} Photo */

const MOST_MEGABYTES = 60;
/** In pixels, of the longer side of the copy that is kept. */
const KEPT_SIZE = 2048;
/** @type {Record<string, [number, number]>} */
const RANGES = { size: [SIDE / 2, 3 * SIDE], strength: [10, 100], angle: [-180, 180] };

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
 * @param {import("./draft.js").Draft} draft
 * @param {import("./map.js").EditorMap} map
 * @param {() => unknown} onChange It came or went.
 */
export function createPhoto(draft, map, onChange) {
  /** @type {{id: string | undefined, image: ImageBitmap | null}} */
  let shown = { id: undefined, image: null };
  /** How it lies while a finger is still moving it. @type {Photo | null} */
  let moving = null;
  /** Those that the browser has refused to store, by id. @type {Map<string, ArrayBuffer>} */
  const unkept = new Map();

  function paint() {
    const [{ left, top, across, down, scale }, canvas] = [map.window(), map.under];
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

  function show() {
    const lie = draft.photo();
    map.element.classList.toggle("tracing", !!shown.image);
    card.hidden = sliders.hidden = !shown.image;
    const kept = !unkept.has(shown.id ?? "");
    render(note, kept ? t("island_editor.photo.private") : t("island_editor.photo.not_kept"));
    for (const input of inputs) input.value = String(lie?.[/** @type {"size"} */ (input.name)]);
    paint();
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

  async function follow() {
    const id = draft.photo()?.id;
    for (const unwanted of draft.takeUnwantedPhotos()) {
      unkept.delete(unwanted);
      keptPhotos.forget(unwanted).catch(console.warn);
    }
    // There may be room by now.
    for (const [each, jpeg] of unkept) keep(each, jpeg).then(show);
    if (id === shown.id) return show();
    shown.image?.close();
    const mine = { id, image: /** @type {ImageBitmap | null} */ (null) };
    shown = mine;
    show();
    const image = await fetchImage(id).catch(console.warn);
    if (shown !== mine) return image?.close();
    mine.image = image ?? null;
    show();
    onChange();
  }

  const inputs = Object.entries(RANGES).map(([name, [min, max]]) => {
    const input = build(html("input", { type: "range", name, min, max }));
    input.addEventListener("input", () => preview({ [name]: input.valueAsNumber }));
    input.addEventListener("change", () => lay({ [name]: input.valueAsNumber }, name));
    return input;
  });
  const quarter = () => lay({ angle: (((draft.photo()?.angle ?? 0) + 270) % 360) - 180 });
  const turn = build(iconButton("next", t("island_editor.photo.quarter"), quarter));
  turn.replaceChildren(build(ART.quarter()));
  const sliders = build(
    html(
      "div",
      { class: "ed-fit", role: "group", "aria-label": t("island_editor.photo"), hidden: true },
      ...inputs.map((input) => {
        const name = build(snug(html("span", {}, t(`island_editor.photo.${input.name}`))));
        return build(html("label", { class: "slider", "data-lie": input.name }, name, input));
      }),
      turn,
    ),
  );
  const note = build(html("p", { class: "soft" }));
  const card = build(
    html(
      "section",
      { class: "card stack", hidden: true },
      html("h2", {}, t("island_editor.photo")),
      note,
      button("close", t("island_editor.photo.remove"), () => draft.layPhoto(null)),
    ),
  );

  map.element.addEventListener("look", paint);
  draft.watch(follow);
  return {
    ...{ card, sliders },
    isThere: () => !!shown.image,
    /** Stores a copy of the file, ready to be laid under a board. @param {File} file @returns {Promise<Photo>} */
    async take(file) {
      const id = newId();
      await keep(id, await readPhoto(file));
      if (unkept.has(id)) complain(t("island_editor.photo.not_kept"));
      return { id, ...USUAL_LIE };
    },
    /** Brings the part of it that is there to the middle of the board. @param {Point} point */
    centreOn(point) {
      const { x, y } = draft.photo() ?? USUAL_LIE;
      lay({ x: x + SIDE / 2 - point.x, y: y + SIDE / 2 - point.y });
    },
    /** @returns {import("./hands.js").Drag} */
    grab() {
      const { x, y } = draft.photo() ?? USUAL_LIE;
      return {
        to: (by) => preview({ x: x + by.x, y: y + by.y }),
        end: (kept) => lay(kept && moving ? moving : {}),
      };
    },
  };
}
