/** What has been chosen in the coach's review, whichever game drew it. */

/** @typedef {{sliders: string[], pressed: number, scroll: number}} CoachState */

/** @param {HTMLElement} coach */
const togglesOf = (coach) =>
  /** @type {HTMLElement[]} */ ([...coach.querySelectorAll("[aria-pressed]")]);

/** @param {HTMLElement} coach @returns {CoachState} */
export const stateOf = (coach) => ({
  sliders: [...coach.querySelectorAll("input")].map(({ value }) => value),
  pressed: togglesOf(coach).findIndex((toggle) => toggle.getAttribute("aria-pressed") === "true"),
  scroll: coach.scrollTop,
});

/** @param {HTMLElement} coach Just drawn. @param {CoachState} state */
export function restore(coach, { sliders, pressed, scroll }) {
  for (const [n, slider] of [...coach.querySelectorAll("input")].entries()) {
    slider.value = sliders[n] ?? slider.value;
    slider.dispatchEvent(new Event("input"));
  }
  if (pressed !== stateOf(coach).pressed) togglesOf(coach)[pressed]?.click();
  coach.scrollTop = scroll;
}
