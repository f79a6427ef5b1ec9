/**
 * Goes from page to page inside one document, since loading another would end the worker. The next
 * page's HTML takes the last one's place, and its script runs afresh.
 */

import { siteUrl } from "../../net/site.js";
import { carried, noteInHistory } from "../../state/storage.js";
import { importsOver } from "../../ui/modules.js";
import { build, html } from "../../ui/render.js";
import { clearToasts } from "../../ui/toast.js";
import { pathClicked } from "../../ui/travel.js";
import { asHostSpells } from "./addresses.js";

const OWN_STYLES = "link[rel=stylesheet][data-page]";
const PAGE = /^(|[\w-]+\.html|tv?\/)$/;

let visits = 0;
/** A page that is still starting cannot be told to stop. */
let settled = !!document.querySelector("#boot[hidden]");

/** @param {Element} element @param {Element} model @param {string[]} names */
function copyAttributes(element, model, names) {
  for (const name of names) {
    const value = model.getAttribute(name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Loads them switched off, ahead of those that modules asked for, as in a fresh page.
 * @param {Document} next @param {string} url */
function loadStyles(next, url) {
  const first = document.querySelector(OWN_STYLES);
  const loading = [...next.querySelectorAll(OWN_STYLES)].map(
    (model) =>
      new Promise((resolve, reject) => {
        const href = new URL(model.getAttribute("href") ?? "", url).href;
        const wanted = { rel: "stylesheet", href, media: "not all", "data-page": true };
        /** @type {HTMLLinkElement} */
        const link = build(
          html("link", { ...wanted, onload: () => resolve(link), onerror: reject }),
        );
        first?.before(link);
      }),
  );
  return /** @type {Promise<HTMLLinkElement[]>} */ (Promise.all(loading));
}

/** @param {Document} next @param {HTMLLinkElement[]} styles */
function swapIn(next, styles) {
  const { body, documentElement } = document;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const part of body.querySelectorAll(":scope > :not([data-lasting])")) part.remove();
  for (const link of document.querySelectorAll(OWN_STYLES))
    if (!styles.some((style) => style === link)) link.remove();
  for (const link of styles) link.removeAttribute("media");
  for (const unused of next.querySelectorAll("noscript")) unused.remove();
  copyAttributes(documentElement, next.documentElement, ["class"]);
  copyAttributes(body, next.body, [...body.getAttributeNames(), ...next.body.getAttributeNames()]);
  body.prepend(...next.body.children);
  document.title = next.title;
  scrollTo(0, 0);
}

/** @param {string} url @param {boolean} onward Whether it is a new step in the history. */
async function visit(url, onward) {
  const turn = ++visits;
  try {
    if (!settled) throw new Error("The page has not started.");
    const response = await fetch(url.split(/[?#]/)[0]);
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    const script = next.querySelector("script[data-page]")?.getAttribute("src");
    if (!script) throw new Error(`${url} is not one of ours.`);
    const styles = await loadStyles(next, url);
    // Or a sheet that the last page asked for would open over the next.
    await importsOver();
    if (turn !== visits) return;
    settled = false;
    dispatchEvent(new Event("pageleft"));
    clearToasts();
    const address = asHostSpells(url, response);
    if (onward && address !== location.href) history.pushState(carried(), "", address);
    swapIn(next, styles);
    const fresh = build(
      html("script", { type: "module", src: new URL(`${script}?${turn}`, url).href }),
    );
    document.body.append(fresh);
  } catch {
    if (onward) location.assign(url);
    else location.reload();
  }
}

/** @param {string} url */
export function go(url) {
  visit(url, true);
}

addEventListener("click", (click) => {
  const path = pathClicked(click);
  if (path === null || !PAGE.test(path.split("?")[0])) return;
  click.preventDefault();
  go(siteUrl(path));
});
addEventListener("languagechosen", (chosen) => {
  chosen.preventDefault();
  visit(location.href, false);
});
addEventListener("popstate", () => {
  noteInHistory();
  visit(location.href, false);
});
addEventListener("pageready", () => {
  settled = true;
});
// These would be read again from wherever the address has moved to.
for (const link of document.querySelectorAll("link"))
  if (link.rel !== "stylesheet") link.setAttribute("href", link.href);
