/** What the status line asks or reports. It offers only what is legal. */

/** @typedef {import("./shapes.js").View} View */

/**
 * Names the question, for its words and its picture.
 * @param {View} view @param {View | undefined} asked The view of this device's seat.
 */
export function questionIn(view, asked) {
  const { temple, circuit } = view.board;
  const { phase, movers, active, tiki, face } = view;
  const trapped = movers[active] === temple && tiki === circuit[0];
  if (phase === "roll") return trapped ? "trapped" : phase;
  const may = (/** @type {string} */ name) => asked?.legal.filter((one) => one.do === name).length;
  if (phase === "card" && asked) return !may("draw") ? "take" : may("take") ? phase : "draw";
  if (phase !== "move") return phase;
  if (!Number(face)) return "only_shortcut";
  // Where a number may be traded for a card, even a mover with nowhere to go is asked.
  if (trapped || may("move") === 1) return "stuck";
  return asked?.shortcut_spaces.length ? "shortcut" : phase;
}

/**
 * @param {{view: View, mine: number[]}} frame
 * @param {View | undefined} asked
 * @param {boolean} isPlayer Also true of a host with no seat.
 * @returns {import("../../../ui/text.js").Phrase}
 */
export function statusOf({ view, mine }, asked, isPlayer) {
  if (view.result) return { key: "island.verdict.title", values: { context: view.result } };
  const seated = (isPlayer || mine.length > 0) && "seated";
  if (view.clock !== "running")
    return { key: `island.status.${view.clock}`, values: { context: seated } };
  const [question, values] = [questionIn(view, asked), { seat: view.active, face: view.face }];
  if (!asked) return { key: "island.status.watching", values: { ...values, context: question } };
  return { key: `island.status.asked.${mine.length === 1 ? "you" : "named"}.${question}`, values };
}
