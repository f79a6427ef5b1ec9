/** Choosing this device's language. boot.js knows the languages, and which one applies. */

import { chosenLanguage } from "../state/settings.js";
import { icon, iconButton } from "./icons.js";
import { showAgain } from "./page.js";
import { build, html, render } from "./render.js";
import { openSheet } from "./sheet.js";
import { switchLanguage, t } from "./text.js";

/** @type {{names: Record<string, string>, fitting: (choice: string) => string, adopt: () => void}} */
export const LANGUAGES = Reflect.get(window, "volcanoLanguages");

/** The page starts again, as it does after any reload. @param {string} choice "" follows the browser. */
async function choose(choice) {
  const code = LANGUAGES.fitting(choice);
  const changes = code !== document.documentElement.lang;
  if (changes) await switchLanguage(code);
  chosenLanguage.write(choice);
  if (!changes) return;
  LANGUAGES.adopt();
  showAgain();
}

export function openLanguages() {
  const chosen = chosenLanguage.read();
  const news = build(html("p", { role: "alert" }));
  let busy = false;

  /** @param {string} choice @param {string} name */
  function option(choice, name) {
    async function onclick() {
      if (busy) return;
      busy = true;
      await choose(choice).then(
        () => sheet.close(),
        () => render(news, t("common.language.failed")),
      );
      busy = false;
    }
    const current = choice === (chosen in LANGUAGES.names ? chosen : "");
    const look = { class: current ? "button sand" : "button", "aria-pressed": String(current) };
    const own = { lang: choice || null, "data-language": choice, onclick };
    return build(html("button", { ...look, ...own }, current && icon("yes"), name));
  }

  const named = Object.entries(LANGUAGES.names).map(([code, name]) => option(code, name));
  const sheet = openSheet(
    t("common.language"),
    html("div", { class: "languages" }, ...named, option("", t("common.language.auto"))),
    news,
    html("p", { class: "soft" }, t("common.language.note"), " ", t("common.language.help")),
  );
}

export function languageButton() {
  const button = build(iconButton("globe", t("common.language"), openLanguages));
  button.classList.add("for-language");
  return button;
}
