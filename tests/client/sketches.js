/** Reading sketches (ui/render.js) as a person would read the page. */

/** Every sketch in there, outermost first. */
export const within = (child) =>
  [child].flat(Infinity).flatMap((each) => (each?.tag ? [each, ...within(each.children)] : []));

const visible = (words) => words.replace(/\p{Cf}/gu, "");

export const wordsOf = (child) =>
  [child]
    .flat(Infinity)
    .map((each) => (each?.tag ? wordsOf(each.children) : visible(each || "")))
    .join("");

export const nameOf = (sketch) => visible(sketch.attributes["aria-label"] ?? wordsOf(sketch));

export const tagged = (child, ...tags) => within(child).filter(({ tag }) => tags.includes(tag));

export const classed = (child, name) =>
  within(child).filter(({ attributes }) => attributes.class?.split(" ").includes(name));

export const buttonsOf = (child) => tagged(child, "button").map(nameOf);

/** The attributes, and so the listeners, of the control that has this name or lies in such a label. */
export function control(child, name) {
  const own = tagged(child, "button", "input", "select").find((each) => nameOf(each) === name);
  const label = tagged(child, "label").find((each) => wordsOf(each).startsWith(name));
  return (own ?? tagged(label, "input")[0])?.attributes;
}
