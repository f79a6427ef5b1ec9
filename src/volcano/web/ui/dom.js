/** Building elements. Strings become text nodes, so users' text can never become markup. */

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Sets attributes that changed. `onclick` and the like add listeners; false and null remove.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  set(element, attributes);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

/**
 * A decorative picture from our own markup. Never pass users' text here.
 * @param {string} viewBox
 * @param {string} markup
 * @param {string} [className]
 */
export function picture(viewBox, markup, className) {
  const element = svg("svg", { viewBox, class: className, "aria-hidden": "true" });
  element.innerHTML = markup;
  return element;
}

/**
 * Leaves unchanged text alone, so that live regions do not repeat themselves.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The width of an ordinary bold letter, in hundredths of an em. */
const LETTER = 56;
/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** Lets a label with little room shrink to fit: see `.snug`. It is measured, since each device has
 * its own font. @template {HTMLElement} E @param {E} label */
export function snug(label) {
  if (!ruler) {
    ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
    ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  }
  const { width } = ruler.measureText(label.textContent ?? "");
  label.classList.add("snug");
  label.style.setProperty("--letters", (width / LETTER).toFixed(2));
  return label;
}

/** "static" where the rooms run in the page's own worker. */
export const EDITION = document.documentElement.dataset.edition ?? "served";

/** The address of a file or route, wherever a proxy has mounted the site. @param {string} path */
export const siteUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/** Some static hosts have no page for a folder. */
export const homeUrl = () => siteUrl(EDITION === "static" ? "index.html" : "");

/** A fetch fails before its page is told that it is being left. */
const LEAVING_MS = 1000;

/** Fails a moment later, since on the way to another page a lost file is no failure.
 * @param {unknown} problem @returns {Promise<never>} */
export const unlessLeaving = (problem) =>
  new Promise((_, fail) => setTimeout(fail, LEAVING_MS, problem));

/** A file of the site. @param {string} path */
export const loadJson = (path) =>
  fetch(siteUrl(path))
    .then((answer) => answer.json())
    .catch(unlessLeaving);

/** Resolves once the stylesheet applies. @param {string} path */
export function loadStyle(path) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${path} did not load.`));
    const link = { rel: "stylesheet", href: siteUrl(path), onload: resolve, onerror };
    document.head.append(html("link", link));
  });
}

/** Fetches a background image before its moment comes, and keeps it at hand. @param {string} path */
export function loadImage(path) {
  return new Promise((resolve) => {
    const image = { src: siteUrl(path), alt: "", hidden: true, onload: resolve, onerror: resolve };
    document.head.append(html("img", image));
  });
}

/** Plain http has no `crypto.randomUUID`. */
export const newId = () =>
  new BigUint64Array(crypto.getRandomValues(new Uint32Array(2)).buffer)[0].toString(36);

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
