/** Choosing this device's language. boot.js knows the languages, and which one applies. */

import { chosenLanguage } from "../state/settings.js";
import { icon, iconButton } from "./icons.js";
import { showAgain } from "./page.js";
import { html } from "./render.js";
import { openSheet } from "./sheet.js";
import { switchLanguage, t } from "./text.js";

/** @returns {{names: Record<string, string>, fitting: (choice: string) => string, adopt: () => void}} */
export const languages = () => Reflect.get(window, "volcanoLanguages");

/** The page starts again, as it does after any reload. @param {string} choice "" follows the browser. */
async function choose(choice) {
  const code = languages().fitting(choice);
  const changes = code !== document.documentElement.lang;
  if (changes) await switchLanguage(code);
  chosenLanguage.write(choice);
  if (!changes) return;
  languages().adopt();
  showAgain();
}

export function openLanguages() {
  const chosen = chosenLanguage.read();
  let [busy, failed] = [false, false];

  /** @param {string} choice @param {string} name */
  function option(choice, name) {
    async function onclick() {
      if (busy) return;
      busy = true;
      failed = await choose(choice).then(
        () => false,
        () => true,
      );
      busy = false;
      if (failed) sheet.draw();
      else sheet.close();
    }
    const current = choice === (chosen in languages().names ? chosen : "");
    const look = { class: current ? "button sand" : "button", "aria-pressed": String(current) };
    const own = { lang: choice || null, "data-language": choice, onclick };
    return html("button", { ...look, ...own }, current && icon("yes"), name);
  }

  const named = Object.entries(languages().names).map(([code, name]) => option(code, name));
  const sheet = openSheet(
    t("common.language"),
    html("div", { class: "languages" }, named, option("", t("common.language.auto"))),
    () => html("p", { role: "alert" }, failed && t("common.language.failed")),
    html("p", { class: "soft" }, t("common.language.note"), " ", t("common.language.help")),
  );
}

export const languageButton = () =>
  iconButton("globe", t("common.language"), openLanguages, { class: "button round for-language" });
