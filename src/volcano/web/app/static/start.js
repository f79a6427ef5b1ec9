/** In every page of the static edition. Most of it waits until the page has something to show. */

import { siteUrl } from "../../net/site.js";
import { ready } from "../../net/worker/engine.js";
import { whole } from "../../ui/modules.js";

// Once the site is kept here, Python takes no bandwidth from the page.
if (navigator.serviceWorker?.controller) ready();
addEventListener("pageready", () => whole(import("./behind.js")), { once: true });

// An iPhone's installed app starts with no copy, so on any host its first address must name a file.
// Elsewhere that address is what tells a browser that the app is the one already installed.
if ("standalone" in navigator)
  document.querySelector("link[rel=manifest]")?.setAttribute("href", siteUrl("apple.webmanifest"));
