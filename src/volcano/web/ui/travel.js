/** Going to another page of the site, with whatever only this tab remembers (see storage.js). */

import { siteUrl } from "../net/site.js";
import { carried, isHolding, noteInHistory } from "../state/storage.js";

/** A page that is loaded in the usual way starts with no state. @param {string} url */
export function go(url) {
  if (!isHolding()) return location.assign(url);
  history.pushState(carried(), "", url);
  location.reload();
}

/** The path under the site of a link that was clicked in the plain way. @param {MouseEvent} click */
export function pathClicked(click) {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  const modified = click.metaKey || click.ctrlKey || click.shiftKey || click.altKey;
  if (!link || link.target || modified || click.defaultPrevented) return null;
  return link.href.startsWith(siteUrl("")) ? link.href.slice(siteUrl("").length) : null;
}

export function carryAlongLinks() {
  const page = location.pathname + location.search;
  addEventListener("click", (click) => {
    const path = isHolding() ? pathClicked(click) : null;
    if (path === null || path.startsWith("api/")) return;
    click.preventDefault();
    go(siteUrl(path));
  });
  // The browser takes the steps that `go` made for parts of one page.
  addEventListener("popstate", () => {
    if (page === location.pathname + location.search) return;
    noteInHistory();
    location.reload();
  });
}
