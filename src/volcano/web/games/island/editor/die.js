/** The board's die: tap a face to take it off, or add one. */
import { build, html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";
import { diePicture } from "../../../ui/volcano/die.js";

const OFFERED = ["2", "3", "4", "5", "6", "tiki1", "tiki2", "tiki3", "draw"];

/** @param {import("./draft.js").Draft} draft @param {import("./page.js").Limits} limits */
export function createDie(draft, limits) {
  const faces = build(
    html("div", { class: "ed-faces", role: "group", "aria-labelledby": "ed-die" }),
  );
  const title = build(html("h2", { id: "ed-die" }));

  /** @param {string} face @param {string} deed @param {() => unknown} onclick */
  function faceButton(face, deed, onclick) {
    const tikis = /^tiki[1-9]$/.test(face) ? Number(face.slice(4)) : 0;
    const known = tikis > 0 || OFFERED.includes(face);
    const name = t("island_editor.face", { context: tikis ? "tiki" : face, count: tikis, face });
    const label = t(`island_editor.die.${deed}`, { name });
    const attributes = { type: "button", "aria-label": label, title: label, onclick };
    return build(html("button", attributes, known ? diePicture(face) : "?"));
  }

  /** @param {string} face */
  function add(face) {
    if (draft.board().die.length >= limits.faces)
      return complain(t("island_editor.die.full", limits));
    const rank = (/** @type {string} */ each) => OFFERED.indexOf(each);
    draft.change(({ die }) => {
      die.splice(die.filter((each) => rank(each) <= rank(face)).length, 0, face);
    });
  }

  /** @param {number} place */
  function take(place) {
    draft.change(({ die }) => die.splice(place, 1));
    /** @type {HTMLElement | null} */ (faces.children[place] ?? faces.lastChild)?.focus();
  }

  let shown = "";
  draft.watch(() => {
    const { die } = draft.board();
    if (shown === JSON.stringify(die)) return;
    shown = JSON.stringify(die);
    title.textContent = t("island_editor.die", { count: die.length });
    faces.replaceChildren(...die.map((face, place) => faceButton(face, "take", () => take(place))));
  });
  return build(
    html(
      "section",
      { class: "card stack" },
      title,
      faces,
      html("p", { class: "soft", id: "ed-add" }, t("island_editor.die.note")),
      html(
        "div",
        { class: "ed-faces offered", role: "group", "aria-labelledby": "ed-add" },
        ...OFFERED.map((face) => faceButton(face, "add", () => add(face))),
      ),
    ),
  );
}
