/** A hand whose fingertip is at the origin, for pictures that say "tap here". */
export const HAND = `<path d="M-4 4a4 4 0 0 1 8 0v10l14 3q4 1 3 6l-2 11H0l-11-13q-2-6 4-4l3 3z" fill="#fff4dc" stroke="#2a170d" stroke-width="2" stroke-linejoin="round"/>`;
