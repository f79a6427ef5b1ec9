/** Takes a page that was served at the wrong address to the right one. See lookout.js. */
import { noteInHistory } from "../../state/storage.js";
import { asHostSpells, folderOf, meantBy } from "./addresses.js";

/** @param {string} root The site's address. */
export async function goWhereMeant(root) {
  const here = location.origin + location.pathname;
  const meant = meantBy(here.slice(root.length) + location.search) ?? "index.html";
  // Whoever left out only the slash keeps the short address.
  const url = root + (`${here}/` === root ? location.search : meant);
  if (url === here + location.search) throw new Error("The address is right, so a file was lost.");
  const answer = await fetch(url);
  if (folderOf(answer.url) === root)
    return location.replace(asHostSpells(url, answer) + location.hash);
  // This host would only send the browser back, by adding or dropping a slash.
  const page = await answer.text();
  noteInHistory({}, url + location.hash);
  document.open();
  document.write(page);
  document.close();
}
