import { html } from "../base/dom.js";

/** @param {any} _review @param {(entries: number) => void} _goTo */
export const drawReview = (_review, _goTo) => html("section");
