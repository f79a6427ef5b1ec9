/** What goes on behind every page: Python starts, and the site is kept for use offline. */

import { engine, state } from "../../net/worker/engine.js";
import { saveFile } from "../../ui/assets.js";
import { pathClicked } from "../../ui/travel.js";
import "./navigation.js";
import { keepAll } from "./offline.js";
import { ready, request } from "./transport.js";

const RECORD = /^api\/v1\/(tables\/(\w+)\/games\/(\d+)\/record)$/;

// No server is there to answer a link to a record.
addEventListener("click", async (click) => {
  const [, path, code, number] = RECORD.exec(pathClicked(click) ?? "") ?? [];
  if (!path) return;
  click.preventDefault();
  await ready();
  saveFile(await (await request(path)).blob(), `volcano-${code}-${number}.json`);
});

// Also when Python cannot start, since the next version may mend that.
const stuck = new Promise((resolve) => {
  const check = () => state.trouble && state.trouble !== "download" && resolve(null);
  engine.addEventListener("news", check);
  check();
});
Promise.race([ready(), stuck]).then(keepAll);
