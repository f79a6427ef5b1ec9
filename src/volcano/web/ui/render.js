/**
 * The one way to draw. `html`, `svg` and `picture` sketch what should be there, and `render` makes
 * the page match. Strings become text nodes, so users' text can never become markup.
 */

/**
 * False and null leave one out. `onclick` and the like are listeners. A name after a dot, such as
 * `.checked`, is a property, which each drawing puts back. `key` tells apart siblings that may come,
 * go or move, and `ref` is handed a new element once it is in place.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */
/**
 * @template {Element} [E=Element]
 * @typedef {{own: symbol, tag: string, attributes: Attributes, children: Child[], inSvg?: boolean, markup?: string, becomes?: E}} Sketch
 */
/** @typedef {Sketch | Node | string | null | undefined | false | Child[]} Child */

/** JSON cannot hold it, so nothing that another phone sends can pass for a sketch. */
const own = Symbol();
/** What each element was last drawn from. @type {WeakMap<Node, Sketch>} */
const sketches = new WeakMap();
/** Which of its parent's sketches each node stands for. @type {WeakMap<Node, string>} */
const slots = new WeakMap();
/** @type {WeakMap<EventTarget, Attributes>} */
const listeners = new WeakMap();
/** @type {(() => unknown)[]} */
const refs = [];

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Child[]) => Sketch<HTMLElementTagNameMap[K]>} */
export const html = (tag, attributes = {}, ...children) => ({ own, tag, attributes, children });

/** @type {<K extends keyof SVGElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Child[]) => Sketch<SVGElementTagNameMap[K]>} */
export const svg = (tag, attributes = {}, ...children) => ({
  own,
  tag,
  attributes,
  children,
  inSvg: true,
});

/** Our own markup, parsed only when it changes. Never pass users' text here.
 * @type {<E extends Element>(sketch: Sketch<E>, markup: string) => Sketch<E>} */
export const filled = (sketch, markup) => ({ ...sketch, markup });

/** A decorative picture. @param {string} viewBox @param {string} markup @param {string} [className] */
export const picture = (viewBox, markup, className) =>
  filled(svg("svg", { viewBox, class: className, "aria-hidden": "true" }), markup);

/** @this {EventTarget} @param {Event} event */
function hear(event) {
  const listener = listeners.get(this)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}

/** @param {Element} element @param {string} name @param {Attributes[string]} value */
function assign(element, name, value) {
  if (name === "key" || name === "ref") return;
  if (name.startsWith("on")) {
    const had = listeners.get(element) ?? {};
    if (value && !had[name]) element.addEventListener(name.slice(2), hear);
    listeners.set(element, { ...had, [name]: value });
  } else if (name.startsWith(".")) {
    if (Reflect.get(element, name.slice(1)) !== value) Reflect.set(element, name.slice(1), value);
  } else if (value === false || value == null) element.removeAttribute(name);
  // The content security policy forbids the attribute.
  else if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = String(value);
  else {
    const text = value === true ? "" : String(value);
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** Changes some attributes of a part that is held. @param {Element} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const name in attributes) assign(element, name, attributes[name]);
}

/** Touches only what differs between the two sketches, so what a scene or a stage has put there stays.
 * @param {Element} element @param {Sketch} sketch */
function patch(element, sketch) {
  const before = sketches.get(element);
  if (before === sketch) return;
  sketches.set(element, sketch);
  if (sketch.markup !== before?.markup) element.innerHTML = sketch.markup ?? "";
  if (!sketch.markup && (sketch.children.length || before?.children.length))
    arrange(element, sketch.children);
  const [old, fresh] = [before?.attributes, sketch.attributes];
  for (const name in old) if (!(name in fresh)) assign(element, name, undefined);
  for (const name in fresh)
    if (fresh[name] !== old?.[name] || name[0] === ".") assign(element, name, fresh[name]);
}

/** @param {Sketch} sketch @returns {Element} */
function create(sketch) {
  const { tag, inSvg, attributes } = sketch;
  const element = inSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  patch(element, sketch);
  if (typeof attributes.ref === "function") refs.push(attributes.ref.bind(null, element));
  return element;
}

/** @param {Element} parent @param {Child[]} children */
function arrange(parent, children) {
  /** @type {Node[]} */
  const wanted = [];
  /** @type {Node | null} */
  let next = parent.firstChild;
  /** Mostly each node is in its place. From the first that is not, the rest are looked up here.
   * @type {Map<string | undefined, Node> | undefined} */
  let others;

  /** @param {string | Node} slot */
  function take(slot) {
    const node = next;
    if (!others && node && (node === slot || slots.get(node) === slot)) {
      next = node.nextSibling;
      return node;
    }
    others ??= new Map();
    for (; next; next = next.nextSibling) others.set(slots.get(next), next);
    if (typeof slot !== "string") return slot;
    const other = others.get(slot);
    others.delete(slot);
    return other;
  }

  /** With no key, a child is known by its place, gaps included. @param {Child} child @param {string} place */
  function want(child, place) {
    if (!child) return;
    if (Array.isArray(child))
      for (let n = 0; n < child.length; n++) want(child[n], `${place}.${n}`);
    else if (child instanceof Node) wanted.push(take(child) ?? child);
    else if (typeof child === "string" || child.own === own) {
      const isText = typeof child === "string";
      const slot = isText ? place : `${child.tag} ${child.attributes.key ?? place}`;
      const old = take(slot);
      const node = old ?? (isText ? document.createTextNode(child) : create(child));
      if (!isText) patch(/** @type {Element} */ (node), child);
      // Unchanged text is left alone, so that live regions do not repeat themselves.
      else if (node.nodeValue !== child) node.nodeValue = child;
      if (!old) slots.set(node, slot);
      wanted.push(node);
    }
  }

  want(children, "");
  if (!others && !next) return;
  const kept = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Makes these the parent's children, keeping the elements that can stay.
 * @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  arrange(parent, children);
  // An element that is moved loses the focus.
  if (focused?.isConnected && document.activeElement === document.body && focused !== document.body)
    focused.focus({ preventScroll: true });
  for (const ref of refs.splice(0)) ref();
}

/** An element to hold on to: one to render into, measure or animate. It may be a child in a sketch.
 * @template {Element} E @param {Sketch<E>} sketch */
export function build(sketch) {
  const element = /** @type {E} */ (create(sketch));
  for (const ref of refs.splice(0)) ref();
  return element;
}
