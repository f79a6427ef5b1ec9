/** Geyser's rules. */
import { build, html } from "../../../ui/render.js";
import { t } from "../../../ui/text.js";

export const rulesContent = () => build(html("p", {}, t("geyser_about.pitch")));
