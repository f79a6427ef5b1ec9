/** Geyser's rules. */
import { html } from "../base/dom.js";
import { t } from "../base/text.js";

export const rulesContent = () => html("p", {}, t("geyser_about.pitch"));
