/** Geyser's rules. */
import { html } from "../../../ui/dom.js";
import { t } from "../../../ui/text.js";

export const rulesContent = () => html("p", {}, t("geyser_about.pitch"));
