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
    es: {
      name: "Español",
      loading: "Cargando…",
      old: "Este navegador es demasiado antiguo.",
      update:
        "Actualízalo, o usa Safari 16.4, Chrome 111, Firefox 121 o cualquier versión posterior.",
      failed: "El juego no se cargó.",
      part: "Esa parte no se cargó.",
      retry: "Revisa tu conexión y recarga. No se pierde nada.",
      slow: "Sigue cargando…",
      wait: "Está tardando mucho. Revisa tu conexión o recarga.",
      reload: "Recargar",
      later: "Ahora no",
    },
    fr: {
      name: "Français",
      loading: "Chargement…",
      old: "Ce navigateur est trop ancien.",
      update: "Mets-le à jour, ou utilise Safari 16.4, Chrome 111, Firefox 121 ou plus récent.",
      failed: "Le jeu ne s’est pas chargé.",
      part: "Cet élément ne s’est pas chargé.",
      retry: "Vérifie ta connexion, puis recharge. Rien n’est perdu.",
      slow: "Toujours en chargement…",
      wait: "C’est un peu long. Vérifie ta connexion, ou recharge.",
      reload: "Recharger",
      later: "Plus tard",
    },
    de: {
      name: "Deutsch",
      loading: "Wird geladen …",
      old: "Dieser Browser ist zu alt.",
      update: "Aktualisiere ihn oder nimm Safari 16.4, Chrome 111, Firefox 121 oder neuer.",
      failed: "Das Spiel wurde nicht geladen.",
      part: "Dieser Teil wurde nicht geladen.",
      retry: "Prüfe deine Verbindung und lade neu. Nichts geht verloren.",
      slow: "Lädt immer noch …",
      wait: "Das dauert lange. Prüfe deine Verbindung oder lade neu.",
      reload: "Neu laden",
      later: "Jetzt nicht",
    },
    pt: {
      name: "Português",
      loading: "Carregando…",
      old: "Este navegador é muito antigo.",
      update: "Atualize-o, ou use Safari 16.4, Chrome 111, Firefox 121 ou algo mais recente.",
      failed: "O jogo não carregou.",
      part: "Essa parte não carregou.",
      retry: "Verifique a conexão e recarregue. Nada se perde.",
      slow: "Ainda carregando…",
      wait: "Está demorando muito. Verifique a conexão ou recarregue.",
      reload: "Recarregar",
      later: "Agora não",
    },
    zh: {
      name: "简体中文",
      loading: "加载中……",
      old: "这个浏览器太旧了。",
      update: "请更新浏览器，或使用 Safari 16.4、Chrome 111、Firefox 121 及更新的版本。",
      failed: "游戏没能加载。",
      part: "这部分没能加载。",
      retry: "请检查网络后刷新。进度不会丢失。",
      slow: "还在加载……",
      wait: "加载得有点久。请检查网络，或刷新页面。",
      reload: "刷新",
      later: "以后再说",
    },
    ar: {
      name: "العربية",
      loading: "جارٍ التحميل…",
      old: "هذا المتصفح قديم جدًا.",
      update: "يرجى تحديثه، أو استخدام ⁦Safari 16.4⁩ أو ⁦Chrome 111⁩ أو ⁦Firefox 121⁩ أو أحدث.",
      failed: "لم تُحمَّل اللعبة.",
      part: "لم يُحمَّل هذا الجزء.",
      retry: "يرجى فحص الاتصال ثم إعادة التحميل. لن يضيع شيء.",
      slow: "التحميل مستمر…",
      wait: "طال الانتظار. يرجى فحص الاتصال أو إعادة التحميل.",
      reload: "إعادة التحميل",
      later: "ليس الآن",
    },
  };
  var RIGHT_TO_LEFT = ["ar"];
  var ADVICE = { old: "update", failed: "retry", part: "retry", slow: "wait" };
  var words = WORDS.en;
  var SLOW_MS = 12000;
  var started = false;
  var broken = false;
  var isFirstPage = true;
  var patience = 0;
  var codeBox = document.createElement("div");

  /** As storage.js keeps it. @returns {string} */
  function choice() {
    var held = history.state && history.state.held;
    try {
      return JSON.parse(
        (held && held.language && held.language.text) || localStorage.getItem("volcano.language"),
      );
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

  /** A TV's browser cannot be updated, so older/ makes up for its age. Chromium 85 brought `replaceAll`. */
  function isOldTv() {
    return !isModern() && !document.documentElement.dataset.edition && !!"".replaceAll;
  }

  function isAdmitted() {
    return isModern() || (isOldTv() && /\/tv\/[^/]+$/.test(location.pathname));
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
    if (trouble === "old") card.appendChild(codeBox);
    else addButton(card, words.reload, location.reload.bind(location));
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
    say(isAdmitted() ? "failed" : "old");
  }

  /** @param {Event} event */
  function onError(event) {
    var target = event.target;
    var isStyle = target instanceof HTMLLinkElement && target.rel === "stylesheet";
    if (isFirstPage && (target === window || isStyle || target instanceof HTMLScriptElement))
      fail();
  }

  /** Shows that a page is loading. */
  function begin() {
    var card = document.getElementById("boot");
    if (card) {
      card.textContent = "";
      card.hidden = false;
      card.setAttribute("role", "status");
      card.removeAttribute("data-trouble");
      append(card, "p", words.loading);
    }
    started = broken = false;
    clearTimeout(patience);
    patience = setTimeout(function () {
      if (!started && !broken) say("slow");
    }, SLOW_MS);
  }

  function ready() {
    if (!broken) hide();
    clearTimeout(patience);
    started = true;
    isFirstPage = false;
  }

  /** @type {Record<string, string>} */
  var names = {};
  Object.keys(WORDS).forEach(function (code) {
    names[code] = WORDS[code].name;
  });
  /** @type {any} */ (window).volcanoLanguages = { names: names, fitting: fitting, adopt: adopt };
  /** @type {any} */ (window).volcanoBoot = {
    isAdmitted: isAdmitted(),
    isOldTv: isOldTv(),
    codeBox: codeBox,
    begin: begin,
    ready: ready,
    fail: fail,
  };
  adopt();
  document.addEventListener("readystatechange", greet);
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
  addEventListener("pagefailed", fail);
  addEventListener("partfailed", function () {
    if (started && !broken) say("part");
    else fail();
  });
  begin();
  if (!isAdmitted()) fail();
})();
