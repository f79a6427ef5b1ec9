/** Packs a page with its modules, styles, pictures and text into one file that needs no server. */

import { siteUrl } from "../../net/site.js";
import { saveFile } from "../../ui/files.js";
import { languages } from "../../ui/language.js";
import { pathOf } from "../../ui/text.js";

const SECTIONS = ["common", "errors", "volcano"];
// It understands only these forms, so the modules that the page loads must keep to them.
const IMPORT = /\bimport ?(\{[\w$\s,]*\}) ?from ?"([^"]+)";/g;
const LATER = /\bimport\("([^"]+)"\)/g;
const MODULES =
  /<script type="module" src="(.+)"><\/script>\s*<script type="module" src="(.+)"><\/script>/g;
const EXPORT = /\bexport ((?:async )?function|const|class) (\w+)/g;
/** The static edition's minifier shortens a module's names, and lists the real ones at its end. */
const RENAMED = /\bexport ?\{([^}]*)\};/;

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

/**
 * `String.replace` with an asynchronous replacer, called for one match after another.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(...groups: string[]) => Promise<string>} replacer
 */
async function replaceEach(text, pattern, replacer) {
  /** @type {string[]} */
  const results = [];
  for (const [, ...groups] of text.matchAll(pattern)) results.push(await replacer(...groups));
  return text.replace(pattern, () => results.shift() ?? "");
}

/**
 * One script in which each module is a function, run after those that it imports. Browsers refuse
 * module imports from a file, and Safari 16 has no import maps.
 * @param {string[]} entries Each can import, when it wants them, those that come before it.
 */
async function bundle(entries) {
  /** @type {Map<string, string>} */
  const variables = new Map();
  let script = "";

  /** @param {string} url @returns {Promise<string>} The variable that holds its exports. */
  async function include(url) {
    const known = variables.get(url);
    if (known) return known;
    const source = await replaceEach(
      await fetchText(url),
      IMPORT,
      async (names, path) =>
        `const ${names.replaceAll(" as ", ":")} = ${await include(new URL(path, url).href)};`,
    );
    const exported = [...source.matchAll(EXPORT)].map((match) => match[2]);
    const renamed = RENAMED.exec(source)?.[1].replace(/([\w$]+) as ([\w$]+)/g, "$2:$1") ?? [];
    const bare = source.replace(EXPORT, "$1 $2").replace(RENAMED, "");
    const body = bare.replace(LATER, (call, path) => {
      const packed = variables.get(new URL(path, url).href);
      return packed ? `Promise.resolve(${packed})` : call;
    });
    if (/(^|[;}])(import|export)[ {"*]/m.test(body))
      throw new Error(`${url} has a form that cannot be packed.`);
    const variable = `module${variables.size}`;
    variables.set(url, variable);
    script += `const ${variable} = (() => {\n${body}\nreturn {${exported.concat(renamed)}};\n})();\n`;
    return variable;
  }

  for (const entry of entries) await include(entry);
  return script.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/** @param {string} rel @param {string} path @param {string} rest The tag's other attributes. */
async function inlineLink(rel, path, rest) {
  if (rel === "stylesheet") return `<style${rest}>${await fetchText(siteUrl(path))}</style>`;
  if (rel !== "icon") return "";
  const drawing = encodeURIComponent(await fetchText(siteUrl(path)));
  return `<link rel="icon" href="data:image/svg+xml,${drawing}">`;
}

/** @param {string} path */
async function inlineSection(path) {
  const json = await fetchText(siteUrl(path));
  return `<script type="application/json" data-section="${path}">${json.replaceAll("<", "\\u003c")}</script>`;
}

/** @param {string[]} entries */
async function inlineScripts(...entries) {
  // Whoever is given the file may read another language.
  const paths = Object.keys(languages().names).flatMap((code) =>
    SECTIONS.map((section) => pathOf(code, section)),
  );
  const sections = await Promise.all(paths.map(inlineSection));
  return `${sections.join("\n")}\n<script type="module">\n${await bundle(entries.map(siteUrl))}</script>`;
}

/** @param {string} path */
const inlinePlainScript = async (path) => `<script>${await fetchText(siteUrl(path))}</script>`;

/** @param {string} name The page, and the name that it is saved under. @param {string[]} styles Its own.
 * @param {string} later A module that is imported as the page loads. */
export async function saveAsOneFile(name, styles, later) {
  // What the static edition adds to a page is of no use to a file.
  let page = (await fetchText(siteUrl(name))).replace(
    /^.* data-static\b.*\n| data-edition="\w+"/gm,
    "",
  );
  const own = styles.map((path) => `<link rel="stylesheet" href="${path}" data-own="${path}">`);
  page = page.replace("<title>", `${own.join("")}<title>`);
  page = await replaceEach(page, /<link rel="([\w-]+)" href="([^"]+)"([^>]*)>/g, inlineLink);
  page = await replaceEach(page, MODULES, (main, own) => inlineScripts(later, own, main));
  page = await replaceEach(page, /<script src="([^"]+)"><\/script>/g, inlinePlainScript);
  saveFile(new Blob([page], { type: "text/html" }), name);
}
