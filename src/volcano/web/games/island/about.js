/** What the pages that list every game know of this one. */

/** @type {(x: number, size: number, seat: number) => string} */
const figure = (x, size, seat) =>
  `<g transform="translate(${x} 38) scale(${size})" fill="var(--seat-${seat})" stroke="#2a170d" stroke-width="2"><path d="M-10 0q0-19 10-19T10 0z"/><circle cy="-26" r="8"/><path d="M-3-28v2m6-2v2m-6 3q3 2 6 0" fill="none" stroke-width="1.5" stroke-linecap="round"/></g>`;

/** @type {import("../../state/games.js").About} */
export const about = {
  lesson: true,
  teaches: true,
  journey: true,
  daily: true,
  prints: true,
  challenges: /^(expedition\/([1-9]|1[0-2])|daily\/\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]))$/,
  coached: true,
  teammates: true,
  form: true,
  personal: {
    pace: {
      forChild: "young",
      fixedBy: "countdown_1",
      pictures: {
        young: figure(22, 0.72, 0) + figure(42, 0.64, 2),
        family: figure(14, 1, 1) + figure(50, 0.95, 5) + figure(32, 0.68, 0),
        printed: `${figure(12, 1, 3)}${figure(52, 1, 4)}<path d="M24 9h16q0 14-6 16v7h5v5H25v-5h5v-7q-6-2-6-16z" fill="#ffd447" stroke="#2a170d" stroke-width="2" stroke-linejoin="round"/>`,
      },
    },
  },
  files: { board: { list: "boards", maker: "editor.html" } },
};
