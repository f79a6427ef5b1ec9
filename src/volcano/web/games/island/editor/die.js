/** The board's die: tap a face to take it off, or add one. */
import { html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";
import { diePicture } from "../../../ui/volcano/die.js";

const OFFERED = ["2", "3", "4", "5", "6", "tiki1", "tiki2", "tiki3", "draw"];

/** @param {string} face @param {string} deed @param {import("../../../ui/render.js").Attributes} more */
function faceButton(face, deed, more) {
  const tikis = /^tiki[1-9]$/.test(face) ? Number(face.slice(4)) : 0;
  const known = tikis > 0 || OFFERED.includes(face);
  const name = t("island_editor.face", { context: tikis ? "tiki" : face, count: tikis, face });
  const label = t(`island_editor.die.${deed}`, { name });
  const attributes = { type: "button", "aria-label": label, title: label, ...more };
  return html("button", attributes, known ? diePicture(face) : "?");
}

/** @param {import("./draft.js").Draft} draft @param {import("../types.js").Limits} limits */
export function dieCard(draft, limits) {
  const faces = draft.board().die;

  /** @param {string} face */
  function add(face) {
    if (faces.length >= limits.faces) return complain(t("island_editor.die.full", limits));
    const place = faces.filter((each) => OFFERED.indexOf(each) <= OFFERED.indexOf(face)).length;
    draft.change(({ die }) => die.splice(place, 0, face));
  }

  /** @param {number} place @param {Element} row */
  function take(place, row) {
    draft.change(({ die }) => die.splice(place, 1));
    /** @type {HTMLElement | null} */ (row.children[place] ?? row.lastChild)?.focus();
  }

  // Every button is new with each change, so that a double tap takes off one face.
  const own = faces.map((face, place) =>
    faceButton(face, "take", {
      key: `${place} of ${faces.length}`,
      onclick: (event) => take(place, event.currentTarget.parentNode),
    }),
  );
  const offered = OFFERED.map((face) => faceButton(face, "add", { onclick: () => add(face) }));
  return html(
    "section",
    { class: "card stack" },
    html("h2", { id: "ed-die" }, t("island_editor.die", { count: faces.length })),
    html("div", { class: "ed-faces", role: "group", "aria-labelledby": "ed-die" }, own),
    html("p", { class: "soft", id: "ed-add" }, t("island_editor.die.note")),
    html("div", { class: "ed-faces offered", role: "group", "aria-labelledby": "ed-add" }, offered),
  );
}
