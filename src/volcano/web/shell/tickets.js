/** This device's tokens, and the tables at which it has had a place. */
import { recall, remember } from "../base/storage.js";

// Fewer than the wrong codes that a server allows at once, since it may have deleted them all.
const LISTED = 50;

/** @param {string} typed */
export const readCode = (typed) => typed.replace(/[\s-]/g, "").toUpperCase();

/** @param {string} code @returns {string | null} */
export const tokenFor = (code) => recall(`token.${code}`, null);

/** @param {string} code @param {string} token */
export const keepToken = (code, token) => remember(`token.${code}`, token);

/** Newest first. @returns {string[]} */
export const myTables = () => recall("tables", []);

/** @param {string} code */
export function forgetTable(code) {
  remember(
    "tables",
    myTables().filter((other) => other !== code),
  );
}

/** @param {string} code */
export function listTable(code) {
  if (myTables()[0] === code) return;
  remember("tables", [code, ...myTables().filter((other) => other !== code)].slice(0, LISTED));
}
