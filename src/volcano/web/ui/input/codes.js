/** A table's code, as people pass it on. */
import { westernDigits } from "./keys.js";

// As in volcano/rooms/codes.py.
const CODE = /\b[BCDFGHJKMNPQRSTWXYZ34679]{5}\b/;
const IN_LINK = /(?:\/(?:T|TV|TABLES)\/|[?&]TABLE=)([A-Z0-9]+)/;

/** The code in an invite, be it a link, a message with one, or five characters in any dress.
 * @param {string} typed */
export function readCode(typed) {
  // Mail programs wrap a link in another, and may break it across lines.
  const text = westernDigits(typed)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/%2F/g, "/")
    .replace(/\p{Cf}/gu, "");
  const squeezed = text.replace(/[^A-Z0-9]/g, "");
  const linked = IN_LINK.exec(text)?.[1];
  const found = [linked, IN_LINK.exec(text.replace(/\s/g, ""))?.[1], squeezed, text]
    .map((part) => CODE.exec(part ?? "")?.[0])
    .find(Boolean);
  const grouped = CODE.exec(text.replace(/\b([A-Z0-9]{1,3})[\s-](?=[A-Z0-9]{1,3}\b)/g, "$1"))?.[0];
  return found ?? grouped ?? ((linked ?? squeezed).slice(0, 12) || "_");
}
