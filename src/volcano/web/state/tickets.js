/** This device's tokens, and the tables at which it has had a place. */
import { EDITION } from "../net/site.js";
import { westernDigits } from "../ui/input/keys.js";
import { forget, recall, remember } from "./storage.js";

// The two editions may share a host's name, but not their tables.
const LIST = EDITION === "served" ? "tables" : "tables.static";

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

/** @param {string} code @returns {string | null} */
export const tokenFor = (code) => recall(`token.${code}`, null);

/** @param {string} code @param {string} token */
export const keepToken = (code, token) => remember(`token.${code}`, token);

/** Newest first. @returns {string[]} */
export const myTables = () => recall(LIST, []);

/** @param {string} code */
export function forgetTable(code) {
  remember(
    LIST,
    myTables().filter((other) => other !== code),
  );
}

/** Once the device has removed all that it had there. @param {string} code */
export function dropTable(code) {
  forgetTable(code);
  for (const kind of ["token", "counted"]) forget(`${kind}.${code}`);
}

/** @param {string} code */
export function listTable(code) {
  if (myTables()[0] === code) return;
  remember(LIST, [code, ...myTables().filter((other) => other !== code)]);
}
