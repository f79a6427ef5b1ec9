/**
 * Says what is wrong when a page cannot start, or a part of it cannot be fetched. It must run in
 * any browser and need no other file, so it is old JavaScript and holds its own words.
 */
// biome-ignore-all lint/complexity/useArrowFunction: old browsers cannot parse arrows
// biome-ignore-all lint/complexity/useOptionalChain: nor optional chains
(function () {
  var WORDS = {
    old: [
      "This browser is too old.",
      "Update it, or use Safari 16.4, Chrome 111, Firefox 121 or anything newer.",
    ],
    failed: ["The game did not load.", "Check your connection, then reload. Nothing is lost."],
    part: ["That part did not load.", "Check your connection, then reload. Nothing is lost."],
    slow: ["Still loading…", "This is taking a long time. Check your connection, or reload."],
    reload: "Reload",
    later: "Not now",
  };
  var SLOW_MS = 12000;
  var started = false;
  var broken = false;
  var patience = 0;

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
    append(card, "h1", WORDS[trouble][0]);
    append(card, "p", WORDS[trouble][1]);
    if (trouble !== "old") addButton(card, WORDS.reload, location.reload.bind(location));
    if (trouble === "part") addButton(card, WORDS.later, hide);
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
    clearTimeout(patience);
    patience = setTimeout(function () {
      if (!started && !broken) say("slow");
    }, SLOW_MS);
  }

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
