/** Under "This browser is too old": the way to the one view that it can show. */

import { siteUrl } from "../../net/site.js";
import { readCode } from "../../ui/input/codes.js";
import { needs, onceLoaded } from "../../ui/modules.js";
import { build, html } from "../../ui/render.js";
import { loadText, t } from "../../ui/text.js";

needs(loadText("home", "setup"));

onceLoaded(() => {
  const [, value] = /\/t\/(\w+)$/.exec(location.pathname) ?? [];
  const name = t("home.code");
  const about = { class: "field code", required: true, placeholder: name, "aria-label": name };
  const field = build(html("input", { ...about, value }));
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    location.assign(siteUrl(`tv/${readCode(field.value)}`));
  }
  const button = build(html("button", { class: "button sand" }, t("setup.invite.tv")));
  Reflect.get(window, "volcanoDoor").append(build(html("form", { onsubmit }, field, button)));
});
// The page itself could only fail, or take a seat unseen, so it waits for ever.
needs(new Promise(() => {}));
