/** A slip of the finger costs nothing: no control takes a tap that was meant for something else. */

/** How long a control ignores taps once it has appeared or moved. */
export const GUARD_MS = 400;
