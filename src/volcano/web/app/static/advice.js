/** What the home page can truly say about keeping games in this browser. */

/**
 * @typedef {object} Device
 * @property {boolean} stores Whether games are being saved at all.
 * @property {boolean} promised Whether the browser has promised not to clear them.
 * @property {boolean} offered Whether it has offered to install the site.
 * @property {boolean} installed
 * @property {boolean} framed Shown inside another site's page, which is what would be installed.
 * @property {boolean} handheld
 * @property {boolean} apple Its installed apps each have storage of their own, which starts empty.
 */

/** Choices of the texts `static.storage` and `static.install.by_hand`. @param {Device} device */
export function adviceFor({ stores, promised, offered, installed, framed, handheld, apple }) {
  const helps = offered && !installed && !apple;
  const storage = !stores ? "refused" : promised ? "promised" : helps ? "installable" : "lent";
  const byHand = handheld && !installed && !offered && !framed;
  return { storage, byHand: byHand ? (apple ? "apart" : "shared") : null };
}

/** An iPhone opens every link in Safari, whose people and stars are not the app's.
 * @param {Pick<Device, "installed" | "apple">} device */
export const takesPastedLinks = ({ installed, apple }) => installed && apple;
