/** The editor's pictures: the tools, and the spaces that the game draws as plain stones. */
import { cord, drawn, line, moved, oval, shape } from "../../../ui/pen.js";
import { campArt, shrineArt, templeArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";

const [SAND, LAVA, WOOD, PAPER] = ["#f0d39b", "#ff6a2b", "#b9793f", "#fff4dc"];
/** @type {(x: number, y: number, radius?: number, fill?: string) => string} */
const stone = (x, y, radius = 9, fill = SAND) => shape(oval(x, y, radius), fill);
const MASK = line("M21 23l8 4m14-4l-8 4M22 37h20v7H22zm7 0v7m6-7v7", undefined, 3);

/** @type {Record<string, () => import("../../../ui/render.js").Sketch>} */
export const ART = {
  path: () => drawn([stone(32, 32, 27)]),
  tiki_spaces: () => drawn([stone(32, 32, 29, WOOD), MASK]),
  orange: () => drawn([stone(32, 32, 29, LAVA), MASK]),
  start: campArt,
  temple: templeArt,
  shrines: shrineArt,
  obstacle_spaces: () => obstacleArt(null),
  place: () => drawn([stone(32, 32, 24), line("M32 21v22M21 32h22", undefined, 5)]),
  join: () => drawn([cord("M15 47L49 17", SAND, 5), stone(15, 47, 11), stone(49, 17, 11)]),
  circuit: () =>
    drawn([
      cord(oval(32, 33, 21), LAVA, 5),
      shape("M27 3l16 9-16 10z", PAPER),
      stone(14, 44, 8),
      stone(50, 44, 8),
    ]),
  move: () =>
    drawn([
      ...[0, 90, 180, 270].map((by) =>
        moved(`rotate(${by} 32 32)`, shape("M32 2l9 12H23z", PAPER)),
      ),
      stone(32, 32, 13),
    ]),
  erase: () => drawn([stone(32, 32, 22), cord("M14 14l36 36m0-36L14 50", "#e0301a", 5)]),
  quarter: () =>
    drawn([
      shape("M6 28h30v30H6z", PAPER),
      cord("M22 13c18-2 28 6 28 22", SAND, 5),
      shape("M38 33h24L50 50z", SAND),
    ]),
  photo: () =>
    drawn([
      shape("M5 17h14l4-7h18l4 7h14v36H5z", PAPER),
      stone(32, 34, 13, "#2b8aa8"),
      stone(28, 30, 3, PAPER),
    ]),
};
