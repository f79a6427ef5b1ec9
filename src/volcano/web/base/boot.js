/**
 * Sets the page's language, and says what is wrong when it cannot start or a part cannot be fetched.
 * It must run in any browser and need no other file, so it is old JavaScript and holds its own words.
 */
// biome-ignore-all lint/complexity/useArrowFunction: old browsers cannot parse arrows
// biome-ignore-all lint/complexity/useOptionalChain: nor optional chains
(function () {
  /** @type {Record<string, Record<string, string>>} */
  var WORDS = {
    en: {
      name: "English",
      loading: "Loading…",
      old: "This browser is too old.",
      update: "Update it, or use Safari 16.4, Chrome 111, Firefox 121 or anything newer.",
      failed: "The game did not load.",
      part: "That part did not load.",
      retry: "Check your connection, then reload. Nothing is lost.",
      slow: "Still loading…",
      wait: "This is taking a long time. Check your connection, or reload.",
      reload: "Reload",
      later: "Not now",
    },
    // MORE
  };
  var RIGHT_TO_LEFT = ["ar"];
  var ADVICE = { old: "update", failed: "retry", part: "retry", slow: "wait" };
  var words = WORDS.en;
  var SLOW_MS = 12000;
  var started = false;
  var broken = false;
  var patience = 0;

  /** As storage.js keeps it. @returns {string} */
  function choice() {
    var refused;
    try {
      refused = /^volcano\./.test(window.name) && JSON.parse(window.name.slice(8)).language;
      return JSON.parse(refused || localStorage.getItem("volcano.language"));
    } catch (_) {
      return "";
    }
  }

  /** The choice, or else the first of the browser's languages that there is. @param {string} chosen */
  function fitting(chosen) {
    var codes = [chosen]
      .concat(navigator.languages || navigator.language, "en")
      .map(function (tag) {
        return String(tag).toLowerCase().split(/[-_]/)[0];
      });
    return codes.filter(function (code) {
      return Object.keys(WORDS).indexOf(code) >= 0;
    })[0];
  }

  function adopt() {
    var code = fitting(choice());
    words = WORDS[code];
    document.documentElement.lang = code;
    document.documentElement.dir = RIGHT_TO_LEFT.indexOf(code) >= 0 ? "rtl" : "ltr";
  }

  function greet() {
    var line = document.querySelector("#boot:not([data-trouble]) > p");
    if (line) line.textContent = words.loading;
  }

  function isModern() {
    return (
      !!window.CSS &&
      CSS.supports("container-type", "size") &&
      CSS.supports("height", "1dvh") &&
      "inert" in document.documentElement &&
      !!window.AbortSignal &&
      !!AbortSignal.timeout
    );
  }

  /** @param {Element} parent @param {string} tag @param {string} text */
  function append(parent, tag, text) {
    var child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    return child;
  }

  /** @param {Element} card @param {string} label @param {() => void} onclick */
  function addButton(card, label, onclick) {
    var button = append(card, "button", label);
    button.className = "button sand";
    button.onclick = onclick;
  }

  /** @param {"old" | "failed" | "part" | "slow"} trouble @returns {void} */
  function say(trouble) {
    var card = document.getElementById("boot");
    if (!card) return document.addEventListener("DOMContentLoaded", say.bind(null, trouble));
    card.textContent = "";
    card.hidden = false;
    card.setAttribute("role", "alert");
    card.setAttribute("data-trouble", trouble);
    append(card, "h1", words[trouble]);
    append(card, "p", words[ADVICE[trouble]]);
    if (trouble !== "old") addButton(card, words.reload, location.reload.bind(location));
    if (trouble === "part") addButton(card, words.later, hide);
    if (!started) return;
    // A modal dialog would cover it.
    document.querySelectorAll("dialog").forEach(function (dialog) {
      dialog.close();
    });
  }

  function hide() {
    var card = document.getElementById("boot");
    if (card) card.hidden = true;
  }

  function fail() {
    broken = true;
    say(isModern() ? "failed" : "old");
  }

  /** @param {Event} event */
  function onError(event) {
    var target = event.target;
    var isStyle = target instanceof HTMLLinkElement && target.rel === "stylesheet";
    if (!started && (target === window || isStyle || target instanceof HTMLScriptElement)) fail();
  }

  function begin() {
    started = broken = false;
    setTimeout(greet);
    clearTimeout(patience);
    patience = setTimeout(function () {
      if (!started && !broken) say("slow");
    }, SLOW_MS);
  }

  /** @type {Record<string, string>} */
  var names = {};
  Object.keys(WORDS).forEach(function (code) {
    names[code] = WORDS[code].name;
  });
  /** @type {any} */ (window).volcanoLanguages = { names: names, fitting: fitting, adopt: adopt };
  adopt();
  document.addEventListener("readystatechange", greet);
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  addEventListener("pagefailed", fail);
  addEventListener("partfailed", function () {
    if (started && !broken) say("part");
    else fail();
  });
  addEventListener("pageready", function () {
    if (!started && !broken) hide();
    started = true;
  });
  addEventListener("pageleft", begin);
  begin();
  if (!isModern()) fail();
})();
