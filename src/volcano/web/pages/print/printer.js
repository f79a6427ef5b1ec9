/** What this household's printer takes and does. */
import { declare } from "../../state/storage.js";

export const PAPERS = ["a4", "letter"];
/** Where Letter is the usual paper, by Unicode's locale data. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** @typedef {{paper: string, both: boolean, thrifty: boolean}} Printer */

const kept = declare("print", /** @type {Partial<Printer>} */ ({}));

/** @param {string} locale */
function usualPaper(locale) {
  try {
    return LETTER_REGIONS.includes(`${new Intl.Locale(locale).maximize().region}`)
      ? "letter"
      : "a4";
  } catch {
    return "a4";
  }
}

/** @param {string} locale @returns {Printer} */
export function printerIn(locale) {
  const { paper = "", both, thrifty } = kept.read();
  const known = PAPERS.includes(paper);
  return { paper: known ? paper : usualPaper(locale), both: !!both, thrifty: !!thrifty };
}

/** @param {Partial<Printer>} change */
export const changePrinter = (change) => kept.write({ ...kept.read(), ...change });
