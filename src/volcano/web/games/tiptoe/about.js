/** What the pages that list every game know of this one. */

const MOST_TILES = 4;

/** Those with the least head start are the grown-ups: they sit first, and give up lives.
 * @type {import("../../state/games.js").HeadStart["arrange"]} */
function arrange(sitters, { tiles_each = MOST_TILES }) {
  if (sitters.every((person) => person?.handicap == null)) return null;
  const starts = sitters.map((person) => Number(person?.handicap) || 0);
  const [least, seats] = [Math.min(...starts), [...starts.keys()]];
  const elders = seats.filter((seat) => starts[seat] === least);
  const handicap = Math.min(Math.max(...starts) - least, Number(tiles_each) - 1);
  if (!handicap) return { options: { handicap, elders: 1 }, order: seats };
  const order = [...elders, ...seats.filter((seat) => !elders.includes(seat))];
  return { options: { handicap, elders: elders.length }, order };
}

/** @type {import("../../state/games.js").About} */
export const about = {
  lesson: true,
  teaches: true,
  journey: true,
  daily: true,
  coached: true,
  rivals: true,
  prints: true,
  challenges: /^rival\/[1-8]$/,
  headStart: { option: "handicap", sets: ["handicap", "elders"], values: [0, 1, 2, 3], arrange },
};
