/**
 * The build writes this into every page, for when a host keeps the page from its files: by serving it at another
 * depth (`/games`, a page for all that is not found), or by giving them the wrong types.
 */
const AGAIN_MS = 10_000;
const TYPES = { "app/main.js": "javascript", "ui/base.css": "text/css" };

/** The nearest folder at or above this address that holds the site. */
async function findRoot() {
  const parts = location.pathname.replace(/\/$/, "").split("/");
  for (; parts.length; parts.pop()) {
    const root = `${location.origin}${parts.join("/")}/`;
    const answer = await fetch(`${root}manifest.webmanifest`);
    if ((await answer.json().catch(() => null))?.name === "Volcano Games") return root;
  }
  throw new Error("The site is not at this address.");
}

/** Else boot.js would blame the player's connection. */
async function nameWrongTypes() {
  const root = await findRoot();
  for (const [path, type] of Object.entries(TYPES)) {
    const { ok, headers } = await fetch(root + path);
    if (!ok || headers.get("content-type")?.includes(type)) continue;
    const [section, key] = "static.wrong_types".split(".");
    const text = await fetch(`${root}text/${document.documentElement.lang}/${section}.json`);
    const advice = document.querySelector("#boot[data-trouble=failed] p");
    if (advice) advice.textContent = (await text.json())[key];
    return;
  }
}

const file = document.currentScript?.dataset.file;

addEventListener("DOMContentLoaded", () => {
  if (document.querySelector("#boot[data-trouble=failed]")) nameWrongTypes().catch(console.warn);
  const named = ["", file, `${file}.html`].includes(location.pathname.split("/").pop());
  const foundBoot = "volcanoLanguages" in window;
  if (named && foundBoot) return;
  findRoot()
    .then(async (root) => (await import(`${root}app/static/astray.js`)).goWhereMeant(root))
    .catch(() => foundBoot || setTimeout(() => location.reload(), AGAIN_MS));
});
