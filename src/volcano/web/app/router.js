/** Shows the page that the address names, and goes from page to page inside one document. */
import { carried, noteInHistory } from "../state/storage.js";

/**
 * @typedef {{open: () => Promise<import("../ui/page.js").Page>, params: URLSearchParams}} Route
 * @typedef {"first" | "onward" | "history" | "again"} Move
 *
 * @typedef {object} Host What an edition does as pages change.
 * @property {(url: string) => Promise<string>} [spell] Gives an address as its host would.
 * @property {() => void} [onMove] Once the address is another page's.
 * @property {() => void} [onFirstPage] Once it is showing.
 *
 * @typedef {object} Screen
 * @property {(route: Route) => Promise<(signal: AbortSignal) => unknown>} load Gives what mounts it.
 * @property {() => void} clear Puts the loading card in the page's place.
 * @property {() => void} ready
 * @property {(problem: unknown) => void} fail
 */

/** How long a page stays up while the next is loading. */
const LINGER_MS = 200;

/** The address of a link that was clicked in the plain way. @param {MouseEvent} click */
export function linkClicked(click) {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  const modified = click.metaKey || click.ctrlKey || click.shiftKey || click.altKey;
  return !link || link.target || modified || click.defaultPrevented ? "" : link.href;
}

/**
 * @param {(url: URL) => Route | undefined} routeOf
 * @param {Screen} screen
 * @param {Host} host
 * @param {boolean} inPlace Otherwise each page gets a document of its own. So does the next after
 *   a failure, since a document never asks again for a module that it could not fetch.
 * @returns {import("../ui/page.js").Router}
 */
export function startRouter(routeOf, screen, host, inPlace) {
  let page = new AbortController();
  let [latest, hasShown] = [0, false];
  /** The page that is showing, which the address does not name once the history has moved. */
  let showing = "";
  /** @type {Map<string, number>} */
  const scrolled = new Map();

  function leave() {
    if (showing) scrolled.set(showing, scrollY);
    showing = "";
    page.abort();
    page = new AbortController();
    screen.clear();
    scrollTo(0, 0);
  }

  /** With whatever only this tab remembers. @param {string} url */
  const step = (url) => url !== location.href && history.pushState(carried(), "", url);

  /** @param {string} url @param {Move} move */
  async function show(url, move) {
    const route = routeOf(new URL(url));
    if (!route || !(inPlace || move === "first")) {
      step(url);
      return location.reload();
    }
    const turn = ++latest;
    const moved = move === "onward" || move === "history";
    const loading = Promise.all([screen.load(route), (moved && host.spell?.(url)) || url]);
    if (move === "onward" || move === "again")
      await new Promise((resolve) => {
        loading.then(resolve, resolve);
        setTimeout(resolve, LINGER_MS);
      });
    if (turn !== latest) return;
    if (move !== "first") leave();
    try {
      if (move === "onward") step(url);
      if (moved) host.onMove?.();
      const [mount, address] = await loading;
      if (turn !== latest) return;
      if (address !== url) noteInHistory({}, address);
      await mount(page.signal);
    } catch (problem) {
      inPlace = false;
      if (turn === latest) screen.fail(problem);
      return;
    }
    if (turn !== latest) return;
    showing = location.href;
    if (move !== "onward" && scrolled.has(url)) scrollTo(0, scrolled.get(url) ?? 0);
    screen.ready();
    if (!hasShown) host.onFirstPage?.();
    hasShown = true;
  }

  addEventListener("click", (click) => {
    const url = linkClicked(click);
    if (!url || !routeOf(new URL(url))) return;
    click.preventDefault();
    show(url, "onward");
  });
  addEventListener("partfailed", () => (inPlace = false));
  addEventListener("popstate", () => {
    noteInHistory();
    show(location.href, "history");
  });
  show(location.href, "first");
  return { go: (url) => show(url, "onward"), showAgain: () => show(location.href, "again") };
}
