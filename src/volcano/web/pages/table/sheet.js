/** A sheet that follows the table for as long as it is open. */
import { openSheet } from "../../ui/sheet.js";

/**
 * @param {import("./visit.js").Visit} visit
 * @param {Parameters<typeof openSheet>[0]} heading
 * @param {(state: import("../../state/table.js").TableState) => import("../../ui/render.js").Child} content
 */
export function openTableSheet(visit, heading, content) {
  const sheet = openSheet(heading, () => content(visit.state));
  visit.follow(sheet.draw, sheet.signal);
  return sheet;
}
