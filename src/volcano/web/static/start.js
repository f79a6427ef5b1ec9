/** In every page of the static edition. The rest waits until the page has something to show. */
import { inTurn } from "../base/modules.js";

addEventListener("pageready", () => inTurn(() => import("./behind.js")), { once: true });
