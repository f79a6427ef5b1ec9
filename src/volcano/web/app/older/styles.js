/** Swaps each stylesheet's rules for their lowered ones, and measures containers for them. */
import { asTransform, GROUNDWORK, holds, lower, transforms } from "./lowering.js";
import { supplyStandIns } from "./standins.js";

/** Every container query is asked of the stage. */
const STAGE = ".stage";
/** As newer browsers have them. */
const DIALOGS = "dialog { position: fixed; top: 0; bottom: 0; overflow: auto; }";

/** Each container's selector, and the rule that gives units to what is inside it.
 * @type {Map<string, CSSStyleDeclaration>} */
const units = new Map();
/** @type {Map<MediaList, string>} */
const switches = new Map();
/** In the document's order, since an outer one sizes those inside it. @type {HTMLElement[]} */
let containers = [];
/** @type {CSSStyleSheet} */
let own;
/** @type {ResizeObserver} */
let resizes;

function measure() {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const container of containers) {
    const style = getComputedStyle(container);
    const [width, height] = [style.width, style.height].map(parseFloat);
    const sizes = {
      w: width,
      h: height,
      min: Math.min(width, height),
      max: Math.max(width, height),
    };
    const [, inside] = [...units].find(([selector]) => container.matches(selector)) ?? [];
    for (const [unit, size] of Object.entries(sizes))
      inside?.setProperty(`--cq${unit}`, `${size / 100}px`);
    if (!container.matches(STAGE)) continue;
    for (const [media, query] of switches) {
      const wanted = holds(query, { width: width / rem, height: height / rem }) ? "all" : "not all";
      if (media.mediaText !== wanted) media.mediaText = wanted;
    }
  }
}

function findContainers() {
  const found = /** @type {HTMLElement[]} */ (
    units.size ? [...document.querySelectorAll([...units.keys()].join())] : []
  );
  if (found.length === containers.length && found.every((one, n) => one === containers[n])) return;
  containers = found;
  resizes.disconnect();
  for (const container of containers) resizes.observe(container);
  measure();
}

/** In place, which keeps its turn in the cascade and what its addresses mean.
 * @param {CSSStyleSheet} sheet @returns {Promise<void>} */
async function lowerSheet(sheet) {
  const answer = await fetch(sheet.href ?? "");
  if (!answer.ok) throw new Error(`${sheet.href} did not load.`);
  const lowered = lower(await answer.text(), document.dir);
  while (sheet.cssRules.length) sheet.deleteRule(0);
  sheet.insertRule(`@media all { ${lowered.css} }`, 0);
  for (const rule of /** @type {CSSMediaRule} */ (sheet.cssRules[0]).cssRules) {
    if (!(rule instanceof CSSMediaRule)) continue;
    const [, number] = /^query-(\d+)$/.exec(rule.media.mediaText) ?? [];
    if (number) switches.set(rule.media, lowered.queries[+number]);
  }
  for (const selector of lowered.containers) {
    const rule = own.cssRules[own.insertRule(`${selector} > * {}`)];
    units.set(selector, /** @type {CSSStyleRule} */ (rule).style);
  }
  findContainers();
  measure();
}

/** Whoever waits for a later stylesheet hears of it once it has been lowered. @param {Event} event */
function holdBack(event) {
  const link = event.target;
  if (!(event.isTrusted && link instanceof HTMLLinkElement && link.sheet)) return;
  event.stopPropagation();
  lowerSheet(link.sheet).then(
    () => link.dispatchEvent(new Event("load")),
    () => link.dispatchEvent(new Event("error")),
  );
}

/** @param {Record<string, any>} frame */
function lowerKeyframe(frame) {
  const own = Object.entries(frame).filter(([name]) => transforms(name));
  if (!own.length) return frame;
  const rest = Object.fromEntries(Object.entries(frame).filter(([name]) => !transforms(name)));
  const count = Math.max(...own.map(([, values]) => (Array.isArray(values) ? values.length : 0)));
  /** @param {number} n */
  const at = (n) =>
    asTransform(Object.fromEntries(own.map(([name, values]) => [name, [values].flat()[n]])));
  return { ...rest, transform: count ? Array.from({ length: count }, (_, n) => at(n)) : at(0) };
}

/** Lets a TV's browser show the TV view. Resolves once the stylesheets so far have been lowered. */
export function makeUpForAge() {
  supplyStandIns();
  [own, resizes] = [new CSSStyleSheet(), new ResizeObserver(measure)];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    const lowered = Array.isArray(frames)
      ? frames.map(lowerKeyframe)
      : frames && lowerKeyframe(frames);
    return animate.call(this, lowered, options);
  };
  for (const rule of [GROUNDWORK, DIALOGS]) own.insertRule(rule);
  document.adoptedStyleSheets = [own];
  document.addEventListener("load", holdBack, true);
  new MutationObserver(findContainers).observe(document.body, { childList: true, subtree: true });
  return Promise.all([...document.styleSheets].map(lowerSheet));
}
