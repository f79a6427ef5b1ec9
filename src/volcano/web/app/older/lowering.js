/**
 * Says today's CSS in the words of Chromium 85. It reads our own stylesheets, as Biome formats them.
 * What cannot be said, such as `:has()` and `aspect-ratio`, is left for the browser to drop.
 */

const RULE = /([^{};]+)\{([^{}]*)\}/g;
const KEYFRAME = /^(from|to|[\d.]+%)(,|$)/;
const STEPS = /** @type {const} */ (["translate", "rotate", "scale"]);
const AT_REST = { translate: "0", rotate: "0deg", scale: "1" };

/** What lowered rules rely on. Unlike other custom properties, these must not be inherited. */
export const GROUNDWORK = `*, ::before, ::after { ${STEPS.map((step) => `--${step}: ${AT_REST[step]};`).join(" ")} }`;

/** Splits a list, except inside brackets. @param {string} list @param {string} by */
function split(list, by) {
  const items = [""];
  let depth = 0;
  for (const letter of list) {
    if (letter === "(") depth++;
    if (letter === ")") depth--;
    if (letter === by && !depth) items.push("");
    else items[items.length - 1] += letter;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** @param {string} selector @returns {string[]} */
function lowerSelector(selector) {
  const [found, list] = /:is\(((?:[^()]|\([^()]*\))*)\)/.exec(selector) ?? [];
  if (found) return split(list, ",").flatMap((one) => lowerSelector(selector.replace(found, one)));
  // Left in a list, it would take the others with it.
  if (selector.includes(":has(")) return [];
  /** @type {(found: string, list: string) => string} */
  const oneByOne = (_, list) => `:not(${split(list, ",").join("):not(")})`;
  return [selector.replace(/:not\(([^()]*)\)/g, oneByOne).replaceAll(":focus-visible", ":focus")];
}

/** @param {string} step @param {unknown} value */
const argumentsOf = (step, value) =>
  value === "none" ? Reflect.get(AT_REST, step) : split(String(value), " ").join(", ");

/**
 * `translate`, `rotate`, `scale` and `transform` as one transform.
 * @param {Record<string, unknown>} own Those that are left out are as other rules have set them.
 */
export function asTransform(own) {
  const steps = STEPS.map(
    (step) => `${step}(${step in own ? argumentsOf(step, own[step]) : `var(--${step})`})`,
  );
  return [...steps, own.transform].filter((step) => step && step !== "none").join(" ");
}

/** @param {string} name */
export const transforms = (name) => name === "transform" || name in AT_REST;

/** @param {string} value */
const lowerUnits = (value) =>
  value.replace(/(-?[\d.]+)(cq[a-z]+)/g, "calc($1 * var(--$2))").replace(/(\d)dvh/g, "$1vh");

/** @param {string} name @param {string} value @param {string} dir @returns {string[][]} */
function lowerDeclaration(name, value, dir) {
  const [start, end] = dir === "rtl" ? ["right", "left"] : ["left", "right"];
  const [first, second = first, third = first, fourth = second] = split(value, " ");
  /** @param {string[]} names */
  const each = (...names) => names.map((side, n) => [side, [first, second, third, fourth][n]]);
  switch (name) {
    case "inset":
      return each("top", "right", "bottom", "left");
    case "inset-block":
      return each("top", "bottom");
    case "inset-inline":
      return each(start, end);
    case "inset-inline-start":
      return each(start);
    case "inset-inline-end":
      return each(end);
    case "margin-block":
    case "margin-inline":
    case "padding-block":
    case "padding-inline":
      return each(`${name}-start`, `${name}-end`);
    case "border-start-start-radius":
      return each(`border-top-${start}-radius`);
    case "border-end-start-radius":
      return each(`border-bottom-${start}-radius`);
    case "container-type":
      return [["contain", "size layout style"]];
    case "overflow":
      return [[name, value.replaceAll("clip", "hidden")]];
    default:
      return [
        [name, /^(align|justify)-/.test(name) ? value.replace(/^(start|end)$/, "flex-$1") : value],
      ];
  }
}

/** @param {string[][]} declarations @param {boolean} inKeyframe */
function joinTransforms(declarations, inKeyframe) {
  const own = declarations.filter(([name]) => transforms(name));
  if (!own.length) return declarations;
  const forOtherRules = own
    .filter(([name]) => name in AT_REST && !inKeyframe)
    .map(([name, value]) => [`--${name}`, argumentsOf(name, value)]);
  // Any transform at all would trap what is fixed inside.
  const isNone = !inKeyframe && own.every(([, value]) => value === "none");
  return [
    ...declarations.filter(([name]) => !transforms(name)),
    ...forOtherRules,
    ["transform", isNone ? "none" : asTransform(Object.fromEntries(own))],
  ];
}

/**
 * @param {string} source
 * @param {string} dir The page's direction.
 * @returns {{css: string, containers: string[], queries: string[]}} The containers' selectors, and
 *   the conditions that `css` now has as `@media query-0`, `query-1` and so on.
 */
export function lower(source, dir) {
  /** @type {{containers: string[], queries: string[]}} */
  const { containers, queries } = { containers: [], queries: [] };
  /** @type {(rule: string, head: string, body: string) => string} */
  function lowerRule(_, head, body) {
    const selector = split(head, ",").flatMap(lowerSelector).join(", ");
    if (!selector) return "";
    if (body.includes("container-type:")) containers.push(selector);
    const declarations = split(body, ";").flatMap((line) => {
      const [name, value] = line.split(/: ?(.*)/);
      return lowerDeclaration(name, lowerUnits(value), dir);
    });
    const lines = joinTransforms(declarations, KEYFRAME.test(selector));
    return `${selector} { ${lines.map(([name, value]) => `${name}: ${value};`).join(" ")} }`;
  }
  const css = source
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ")
    .replace(/@container (.*?) \{/g, (_, query) => `@media query-${queries.push(query) - 1} {`)
    .replace(RULE, lowerRule);
  return { css, containers, queries };
}

/** @param {string} query @param {{width: number, height: number}} size In rem. */
export function holds(query, { width, height }) {
  /** @param {string} test */
  function passes(test) {
    const [, bound, feature, over, under = "1"] =
      /^\((min|max)-(width|height|aspect-ratio): ([\d.]+)(?:rem| \/ (\d+))?\)$/.exec(test) ?? [];
    if (!bound) throw new Error(`${test} is not a container query that a TV can answer.`);
    const actual = Reflect.get({ width, height, "aspect-ratio": width / height }, feature);
    return bound === "min" ? actual >= +over / +under : actual <= +over / +under;
  }
  const ways = query.split(" or ").map((way) => way.split(" and ").map(passes));
  return ways.some((tests) => tests.every(Boolean));
}
