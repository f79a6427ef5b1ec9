/** What the pages that list every game know of this one. */

/** @type {(x: number, size: number, seat: number) => string} */
const figure = (x, size, seat) =>
  `<g transform="translate(${x} 38) scale(${size})" fill="var(--seat-${seat})" stroke="#2a170d" stroke-width="2"><path d="M-10 0q0-19 10-19T10 0z"/><circle cy="-26" r="8"/><path d="M-3-28v2m6-2v2m-6 3q3 2 6 0" fill="none" stroke-width="1.5" stroke-linecap="round"/></g>`;

/** @type {import("../../state/games.js").About} */
export const about = {
  lesson: true,
  teaches: true,
  journey: true,
  challenges: /^(expedition\/([1-9]|1[0-2])|daily\/\d{4}-\d\d-\d\d)$/,
  teammates: true,
  form: true,
  personal: {
    pace: {
      forChild: "young",
      fixedBy: "countdown_1",
      pictures: {
        young: figure(22, 0.72, 0) + figure(42, 0.64, 2),
        family: figure(14, 1, 1) + figure(50, 0.95, 5) + figure(32, 0.68, 0),
        printed: `<g stroke="#2a170d" stroke-width="2" stroke-linejoin="round"><path d="M32 10Q22 4 10 7v28q12-3 22 3 10-6 22-3V7q-12-3-22 3z" fill="#fff4dc"/><path d="M32 10v28M15 14h11m-11 6h11m-11 6h8" fill="none"/><path d="M36 28l5-13h4l5 13z" fill="#ff6a2b"/></g>`,
      },
    },
  },
  files: { board: { list: "boards", maker: "editor.html" } },
};
