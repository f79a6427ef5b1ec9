/** The document in which pages take turns: it gives each a root and its own styles, and tidies up. */
import { loadStyle, unlessLeaving } from "../ui/assets.js";
import { stayAwake } from "../ui/awake.js";
import { guardKeys } from "../ui/input/focus.js";
import { watchInput } from "../ui/input/keys.js";
import { guardTaps } from "../ui/input/taps.js";
import { build, html, set } from "../ui/render.js";
import { wakeSoundOnTouch } from "../ui/sound/sound.js";
import { speak, unlockSpeechOnTouch } from "../ui/sound/speech.js";
import { loadText, t } from "../ui/text.js";
import { clearToasts } from "../ui/toast.js";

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
export function createScreen(boot) {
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
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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
