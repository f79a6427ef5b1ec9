/** The static edition's addresses. Each names a file, since some hosts have no page for a folder. */

const PAGES = [
  "index",
  "table",
  "blinks",
  "day",
  "editor",
  "guide",
  "journey",
  "puzzles",
  "player",
  "print",
  "replay",
  "volcano",
];

/** A plain file server has no page for each code. @param {string} code @param {boolean} [tv] */
export const tablePath = (code, tv) => `table.html?table=${code}${tv ? "&tv" : ""}`;

/** @param {string} search */
function tableIn(search) {
  const query = new URLSearchParams(search);
  return { typed: query.get("table") ?? search, tv: query.has("tv") };
}

/** The table that a page is about, be it the table's own or a replay. @param {string} search */
export const tableNamed = (search) => new URLSearchParams(search).get("table")?.toUpperCase() ?? "";

/** The table that an address names, as it was typed. `t/?table=CODE` is the older form.
 * @param {string} path Under the site. @param {string} search */
export function tableAt(path, search) {
  const [, name] = /^(table|tv?)(\.html|\/|\/index(\.html)?)?$/.exec(path) ?? [];
  const { typed, tv } = tableIn(search);
  return name ? { typed, tv: tv || name === "tv" } : null;
}

/** @param {string} url */
export const folderOf = (url) => new URL(".", url).href;

/** A page's address without the `.html` that its host would drop, since some drop the query with it.
 * @param {string} url @param {{url: string, redirected: boolean}} answer The host's, for that page. */
export function asHostSpells(url, answer) {
  if (!answer.redirected || folderOf(answer.url) !== folderOf(url)) return url;
  return answer.url.split("?")[0] + url.replace(/^[^?#]*/, "");
}

/**
 * The page that someone meant by an address that has none.
 * @param {string} address What follows the site's own.
 * @returns {string | null} Null if it may belong to another site, in a folder of this one.
 */
export function meantBy(address) {
  const [, path, query] = /** @type {string[]} */ (/^([^?#]*)([^#]*)/.exec(address));
  const parts = path.split("/").filter((part) => part && !/^index(\.html?)?$/i.test(part));
  const [first = "index", second] = parts.map((part) => part.replace(/\.html?$/i, ""));
  const name = first.toLowerCase();
  if (/^(tv?|tables?)$/.test(name)) {
    const { typed, tv } = tableIn(query);
    const code = second ?? encodeURIComponent(typed.replace(/^\?/, ""));
    return code ? tablePath(code, tv || name === "tv") : "index.html";
  }
  if (second) return null;
  if (PAGES.includes(name)) return `${name}.html${query}`;
  const squeezed = first.replace(/%[0-9A-F]{2}|[^A-Z0-9]/gi, "");
  return squeezed.length === 5 ? tablePath(squeezed.toUpperCase()) : "index.html";
}

/** The invitation in a message that was pasted. It is null if there is none, and its `folder` may be
 * another site's. @param {string} text */
export function invitationIn(text) {
  const link = /(https?:\/\/\S+\/)table(?:\.html)?\?table=([A-Z2-9]{12})[^\s#]*(#[\w-]+)/i.exec(
    text,
  );
  return link && { folder: link[1], alias: link[2].toUpperCase(), fragment: link[3] };
}
