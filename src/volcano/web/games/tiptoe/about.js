/** What the pages that list every game know of this one. @type {import("../../state/games.js").About} */
export const about = { lesson: true, journey: true };
