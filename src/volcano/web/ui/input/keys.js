/** What each key means on any layout, and playing with arrows and Enter alone, as a TV's remote must. */

let keysLast = false;

/** Whether a key or a pointer was last used to play. Prompts choose their words by it. */
export const usesKeys = () => keysLast;

/** Sends `inputchange` when that changes. */
export function watchInput() {
  /** @param {boolean} keys */
  function note(keys) {
    if (keys === keysLast) return;
    keysLast = keys;
    dispatchEvent(new Event("inputchange"));
  }
  /** @param {KeyboardEvent} event */
  function onKey({ key, target, ctrlKey, metaKey, altKey }) {
    const typing = target instanceof HTMLInputElement && target.type === "text";
    if (!(typing || ctrlKey || metaKey || altKey || key === "Shift")) note(true);
  }
  addEventListener("pointerdown", () => note(false), true);
  addEventListener("keydown", onKey, true);
}

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Full-width, Arabic-Indic and Persian digits as 0 to 9. @param {string} text */
export const westernDigits = (text) =>
  text.replace(/[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g, (digit) =>
    String(digit.charCodeAt(0) % 16),
  );

/**
 * A small Latin letter, a digit, a sign, or the name of a key such as "ArrowUp". It is "" for a key
 * that belongs to the browser or to an input method, and for a character that is being held down.
 * A Latin layout is taken at its word; any other by the letter that is printed beside its own.
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey" | "repeat" | "isComposing">} event
 */
export function shortcutOf(event) {
  // A browser that fills in a form sends a keydown with no key.
  const { key = "", code = "" } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return "";
  const unnamed = ["", "Process", "Unidentified", "Dead"].includes(key);
  if (!unnamed && /^[A-Z]\w+$/.test(key)) return key;
  const typed = westernDigits(key.normalize("NFKC")).toLowerCase();
  // "=" shares its key with "+", which would need Shift.
  if (/^[-+=]$/.test(typed)) return typed.replace("=", "+");
  if (event.repeat) return "";
  if (/^[a-z\d ]$/.test(typed)) return typed;
  // AZERTY and Czech have their digits on Shift.
  if (/^Digit\d$/.test(code) && !event.shiftKey) return code.slice(-1);
  const foreign = unnamed || /[^\p{sc=Latin}\p{ASCII}]/u.test(typed);
  return foreign && /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : typed;
}

/**
 * The nearest of some boxes in an arrow's direction, by their middles.
 * @template {{x: number, y: number, width: number, height: number}} Box
 * @param {Box} from @param {[number, number]} arrow @param {Box[]} boxes
 * @returns {Box | undefined}
 */
export function nextAlong(from, [east, south], boxes) {
  const ahead = boxes.flatMap((box) => {
    const x = box.x + box.width / 2 - from.x - from.width / 2;
    const y = box.y + box.height / 2 - from.y - from.height / 2;
    const along = x * east + y * south;
    return along > 2 ? [{ box, cost: along + 2 * Math.abs(x * south + y * east) }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.box;
}

const CONTROLS = "a[href], button, input, select, summary";

/**
 * Moves the focus to the nearest of some controls in an arrow's direction, if there is one.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} controls
 */
export function focusByArrow(event, controls) {
  const arrow = ARROWS[shortcutOf(event)];
  if (!arrow || !(event.target instanceof HTMLElement)) return;
  const boxes = controls.map((control) => control.getBoundingClientRect());
  const box = nextAlong(event.target.getBoundingClientRect(), arrow, boxes);
  if (!box) return;
  event.preventDefault();
  controls[boxes.indexOf(box)].focus();
}

/** @param {HTMLElement} control */
function isInSight(control) {
  if (control.tabIndex < 0 || control.closest(":disabled, [inert]")) return false;
  const { x, y, width, height } = control.getBoundingClientRect();
  const uppermost = width > 0 && document.elementFromPoint(x + width / 2, y + height / 2);
  // Some controls, such as a board's spaces, leave their taps to what they lie in.
  return !!uppermost && !!control.parentElement?.contains(uppermost);
}

/** A board does not scroll, so an arrow that nothing else wants goes to the next control.
 * @param {KeyboardEvent} event */
function onSpareKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const arrow = ARROWS[shortcutOf(event)];
  if (!arrow || event.defaultPrevented || event.shiftKey) return;
  if (target !== document.activeElement || !target.closest(".boardlike")) return;
  const sheet = target.closest("dialog");
  const leavable = target.matches(`[type=checkbox]${sheet && arrow[1] ? ", [type=range]" : ""}`);
  // A field has its own use for arrows, and so has a panel that scrolls.
  if (target.closest("aside") || (target.matches("input, select") && !leavable)) return;
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    (sheet ?? document).querySelectorAll(CONTROLS)
  );
  const controls = [...all].filter(isInSight);
  if (sheet || target.matches(CONTROLS)) return focusByArrow(event, controls);
  // The answers to a question come after the board and its clock.
  (controls.filter((control) => control.dataset.action).pop() ?? controls[0])?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  // A key that is held down must not answer one question after another.
  if (repeat && (key === "Enter" || (key === " " && target instanceof HTMLButtonElement))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (key === "Enter" && target instanceof HTMLInputElement && target.matches(".switch")) {
    event.preventDefault();
    target.click();
  }
  // Added now, it runs after every listener that a page has added.
  else addEventListener("keydown", onSpareKey, { once: true });
}

export const guardKeys = () => addEventListener("keydown", onKey, true);
