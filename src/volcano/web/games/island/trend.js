/** What a person's page needs to read the island's marks. `benchmarks.island_marks` measures it. */

export const LANDMARKS = { rookie: 47, steady: 92, expert: 100 };

/** Its stage points the way unless hints are off, and such a game has no score. */
export const GUIDED = true;

export const HABITS = {
  early: { sound: [0, 0.25], chances: 5 },
  tiki: { sound: [0, 0.06], chances: 30 },
  late: { sound: [0, 0.3], chances: 6 },
  cards: { sound: [0, 0.2], chances: 8 },
  friends: { sound: [0, 0.15], chances: 12 },
  shortcut: { sound: [0, 0.1], chances: 15 },
};
