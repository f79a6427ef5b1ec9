/** Written by scripts/types from volcano/island/challenges/expedition.py. */

export const EXPEDITION = [
  { name: "Turtle Cove", par: 80, shape: {} },
  { name: "Mango Key", par: 70, shape: { lobes: 3, depth: 0.2, turn: 0.5 } },
  { name: "Breezy Bay", par: 65, shape: { lobes: 2, depth: 0.1, stretch: 1.35, turn: 0.08 } },
  { name: "Parrot Point", par: 65, shape: { lobes: 4, depth: 0.14, turn: 0.125 } },
  { name: "Firefly Atoll", par: 75, shape: { lobes: 5, depth: 0.14 } },
  { name: "Mangrove Marsh", par: 95, shape: { lobes: 2, depth: 0.2, turn: 0.375 } },
  { name: "Coral Crown", par: 95, shape: { lobes: 6, depth: 0.13 } },
  { name: "Twin Dunes", par: 105, shape: { lobes: 2, depth: 0.3, turn: 0.25 } },
  { name: "Thunder Rock", par: 80, shape: { lobes: 3, depth: 0.24 } },
  { name: "Frostfire", par: 95, shape: { lobes: 4, depth: 0.19 } },
  { name: "Ashfall", par: 75, shape: { lobes: 1, depth: 0.3, stretch: 0.72 } },
  { name: "The Tiki’s Throne", par: 115, shape: { lobes: 7, depth: 0.11, turn: 0.5 } },
];
