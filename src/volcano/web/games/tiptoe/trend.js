/** What a person's page measures against. `python -m benchmarks.tiptoe_coach` gives the figures. */

export const LANDMARKS = { rookie: 28, steady: 64, expert: 98 };

/** As volcano/tiptoe/coach/habits.py counts them. */
export const HABITS = {
  too_high: { sound: [0, 0.15], chances: 15 },
  rash_challenge: { sound: [0, 0.2], chances: 10 },
  loose_steps: { sound: [0, 0.2], chances: 8 },
  too_low: { sound: [0, 0.15], chances: 15 },
  traps: { sound: [0.25, 0.8], chances: 20 },
  same_place: { sound: [0, 0.5], chances: 8 },
  tells: { sound: [0, 0.85], chances: 10 },
};
