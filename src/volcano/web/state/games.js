/** The games that the client can show. Each is a folder of that name: see stage.js. */
export const GAMES = ["tiptoe", "island"];
