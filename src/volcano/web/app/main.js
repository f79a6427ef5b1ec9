/** The entry: it picks the edition, and starts the router. */
import { adoptEdition } from "../net/site.js";
import { prepared } from "../ui/modules.js";
import { adoptApp } from "../ui/page.js";
import { startRouter } from "./router.js";
import { PAGES, routeAt } from "./routes.js";
import { createScreen } from "./screen.js";
import { served } from "./served.js";

/**
 * @typedef {{onStart?: () => void, parts: import("../ui/page.js").Parts}} Extras
 * @typedef {import("../net/site.js").Edition & import("./routes.js").Addresses & import("./router.js").Host & Extras} Edition
 */

/** @type {import("./screen.js").Boot} */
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
