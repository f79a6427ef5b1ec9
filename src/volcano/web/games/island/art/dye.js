/** An island's climate dyes its colours. A dye is a colour and its share, such as "#2ee6c8 30%". */

/** @param {number} level Of 255. */
const hex = (level) => Math.round(level).toString(16).padStart(2, "0");

/** Every "#rrggbb" in the markup, with the dye mixed in. @param {string} markup @param {string} [dye] */
export function dyed(markup, dye) {
  if (!dye) return markup;
  const share = parseFloat(dye.slice(8)) / 100;
  /** @type {(colour: string, at: number) => number} */
  const level = (colour, at) => parseInt(colour.slice(at, at + 2), 16);
  return markup.replace(/#\w{6}/g, (colour) => {
    const mixed = [1, 3, 5].map((at) => level(colour, at) * (1 - share) + level(dye, at) * share);
    return `#${mixed.map(hex).join("")}`;
  });
}

/** The clear colour that dyes whatever it is laid over. @param {string} dye */
export const wash = (dye) => dye.slice(0, 7) + hex(parseFloat(dye.slice(8)) * 2.55);
