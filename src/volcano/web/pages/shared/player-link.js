/** The way to a person's own page. */

import { siteUrl } from "../../net/site.js";
import { picture } from "../../ui/render.js";

/** @param {{id: string}} person @param {string} [table] The one to go back to. */
export const playerUrl = ({ id }, table) =>
  siteUrl(`player.html?${new URLSearchParams(table ? { id, table } : { id })}`);

export const trendIcon = () =>
  picture(
    "0 0 24 24",
    `<path d="M3 18l6-7 4 4 8-9m-5 0h5v5" fill="none" stroke="currentColor" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>`,
    "icon rising",
  );
