/** The stretch of path that the next Tiki roll could sweep, which burns. */
import { inked, line, moved } from "../../../ui/pen.js";
import { picture } from "../../../ui/render.js";
import { FLAME } from "../art/pieces.js";
import { between, distance } from "./layout.js";

/** @param {import("./state.js").State} state */
export function danger({ layout, shown }) {
  const { circuit } = shown.board;
  const ahead = circuit[(circuit.indexOf(shown.tiki) + 1) % circuit.length];
  // While the Tiki is on the move, what it threatened from its last place is out of date.
  if (shown.result || ahead !== shown.threatened[0]) return null;
  const { stone, width, height } = layout;
  const way = [shown.tiki, ...new Set(shown.threatened)].map(layout.spot);
  const flames = way.slice(1).flatMap((to, n) => {
    const [from, { x, y }] = [way[n], between(way[n], to, 0.5)];
    const aside = (stone * 0.5) / distance(from, to);
    return [-aside, aside].map((by) => {
      const place = [x + (to.y - from.y) * by, y - (to.x - from.x) * by].map(Math.round);
      return moved(`translate(${place}) scale(${stone / 52})`, FLAME);
    });
  });
  const corners = way.map(({ x, y }) => [x, y]).join("L");
  const band = line(`M${corners}`, "#e0200a80", stone * 1.1);
  return picture(`0 0 ${width} ${height}`, inked([band, ...flames]), "isle-danger");
}
