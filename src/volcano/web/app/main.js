/** The entry: it picks the edition, and starts the router on a document in which pages take turns. */

import { adoptEdition } from "../net/site.js";
import { loadStyle, prepared, unlessLeaving } from "../ui/assets.js";
import { stayAwake } from "../ui/awake.js";
import { guardKeys, watchInput } from "../ui/input/keys.js";
import { guardTaps } from "../ui/input/taps.js";
import { adoptApp, closeSheets } from "../ui/page.js";
import { build, html, set } from "../ui/render.js";
import { wakeSoundOnTouch } from "../ui/sound/sound.js";
import { speak, unlockSpeechOnTouch } from "../ui/sound/speech.js";
import { loadText, t } from "../ui/text.js";
import { clearToasts } from "../ui/toast.js";
import { startRouter } from "./router.js";
import { PAGES, routeAt } from "./routes.js";
import { served } from "./served.js";

/**
 * What boot.js offers.
 * @typedef {{isAdmitted: boolean, isOldTv: boolean, codeBox: Element} & Record<"begin" | "ready" | "fail", () => void>} Boot
 */

/** The font size that the person has asked their browser for; see tokens.css. */
function noteOwnFontSize() {
  const probe = document.body.appendChild(build(html("span", { style: "font-size: medium" })));
  document.documentElement.style.setProperty("--own-size", getComputedStyle(probe).fontSize);
  probe.remove();
}

/** A page saved as one file has it inside. @param {string} path */
const loadOwnStyle = (path) =>
  document.querySelector(`style[data-own="${path}"]`) ?? loadStyle(path, true).catch(unlessLeaving);

/** @param {Boot} boot @returns {import("./router.js").Screen} */
function createScreen(boot) {
  const { body, documentElement } = document;
  watchInput();
  guardTaps();
  guardKeys();
  wakeSoundOnTouch();
  unlockSpeechOnTouch();
  noteOwnFontSize();
  addEventListener("resize", noteOwnFontSize);
  // These would be read again from wherever the address has moved to.
  for (const link of document.querySelectorAll("link"))
    if (link.rel !== "stylesheet") set(link, { href: link.href });

  return {
    async load({ open, params }) {
      // A refusal may come when nothing can be fetched.
      const text = loadText("common", "errors");
      const opening = open().then((page) =>
        Promise.all([page, page.load(params), ...page.STYLES.map(loadOwnStyle)]),
      );
      const [[page, data]] = await Promise.all([opening, text]);
      return (signal) => {
        for (const style of document.querySelectorAll("[data-own]"))
          set(style, {
            media: !page.STYLES.includes(`${style.getAttribute("data-own")}`) && "not all",
          });
        document.title = t("common.title");
        const root = build(html("div"));
        document.getElementById("boot")?.after(root);
        return page.mount(root, data, signal);
      };
    },
    clear() {
      speak("");
      stayAwake(false);
      clearToasts();
      closeSheets();
      const left = ":scope > :not(#boot, [data-lasting])";
      for (const part of body.querySelectorAll(left)) part.remove();
      for (const name of body.getAttributeNames()) body.removeAttribute(name);
      documentElement.removeAttribute("class");
      boot.begin();
    },
    ready: boot.ready,
    fail(problem) {
      boot.fail();
      reportError(problem);
    },
  };
}

/**
 * @typedef {{onStart?: () => void, parts: import("../ui/page.js").Parts}} Extras
 * @typedef {import("../net/site.js").Edition & import("./routes.js").Addresses & import("./router.js").Host & Extras} Edition
 */

/** @type {Boot} */
const boot = Reflect.get(window, "volcanoBoot");

async function start() {
  if (boot.isOldTv && !boot.isAdmitted)
    (await prepared(import("./older/tv-code.js"))).askForCode(boot.codeBox);
  if (!boot.isAdmitted) return;
  if (boot.isOldTv) await (await prepared(import("./older/styles.js"))).makeUpForAge();
  const { edition: name, page } = document.documentElement.dataset;
  const edition = name ? (await prepared(import("./static/edition.js"))).staticEdition : served;
  adoptEdition(edition);
  edition.onStart?.();
  // The entry says which page it is, since a saved copy or a lost visitor may be at any address.
  const entry = location.origin + location.pathname;
  /** @param {URL} url */
  function route(url) {
    const { name, params } = routeAt(url, edition);
    const open = PAGES[(url.origin + url.pathname === entry ? page : name) ?? ""];
    return open && { open, params };
  }
  // A TV can show one page only, and its styles are lowered for one direction of writing.
  const router = startRouter(route, createScreen(boot), edition, !boot.isOldTv);
  adoptApp(router, edition.parts);
}

start();
