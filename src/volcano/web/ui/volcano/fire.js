/** A burst of fire, which rises from the foot of its square. */
import { drawn, patch, shape } from "../pen.js";

export const fireArt = () =>
  drawn([
    shape("M20 62Q2 40 8 20q6 12 12 12Q18 12 32 2q14 10 12 30 6 0 12-12 6 20-12 42z", "#ff6a2b"),
    patch("M26 60q-8-14-2-22l4 4q0-14 4-20 4 6 4 20l4-4q6 8-2 22z", "#ffc24a"),
  ]);
