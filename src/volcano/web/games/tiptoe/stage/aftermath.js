/** In a replay, a round's last step stays on show with its traps, though the game has moved on. */

/** @typedef {import("./view.js").Moment} Moment */

/**
 * The moment to rest on once a frame has been reached.
 * @param {import("./view.js").Frame} frame
 * @param {Moment | null} before What is on show: in a replay, the entry before or its scene.
 * @returns {Moment}
 */
export function restingOn(frame, before) {
  const [step, ending] = frame.events;
  if (!frame.secrets || !before || ending?.event !== "round_ended") {
    return { frame, view: frame.view, busy: false };
  }
  /** @type {import("./view.js").Spot} */
  const spot = [step.owner, step.tile];
  const earlier = before.view.stepped.filter((other) => `${other}` !== `${spot}`);
  const stepped = step.lava ? earlier : [...earlier, spot];
  return {
    frame: { ...frame, secrets: before.frame.secrets },
    view: { ...before.view, stepped, winner: frame.view.winner },
    busy: false,
    sprung: step.lava ? spot : undefined,
    ending,
  };
}
