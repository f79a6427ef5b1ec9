/**
 * Runs in a Tip-Toe page. It plays the device's seat, taking the given time over each choice, and
 * counts the milliseconds by what could be pressed. It skips nothing until the seat is out.
 * @param {{hide_ms: number, decision_ms: number}} thinking
 */
globalThis.playSeat = ({ hide_ms, decision_ms }) => {
  const find = (selector) => document.querySelector(selector);
  const tile = (owner, place) => find(`[data-owner="${owner}"][data-tile="${place}"]`);
  const spent = { choosing: 0, taking_back: 0, waiting: 0, longest_wait: 0 };
  let [doing, since, deciding, skipped] = ["choosing", performance.now(), false, 0];

  let finish;
  globalThis.played = new Promise((resolve) => (finish = resolve));

  function answer({ do: kind, tiles, count, owner, tile: place }) {
    if (kind === "step") return tile(owner, place).click();
    for (const [place, secret] of tiles?.entries() ?? [])
      if (tile(0, place).ariaLabel.endsWith("trap") !== (secret === "lava")) tile(0, place).click();
    if (kind === "bid") {
      const slider = Object.assign(find(".tt input"), { value: count });
      slider.dispatchEvent(new Event("input"));
    }
    find(`[data-action=${kind}]`).click();
  }

  async function decide() {
    const ms = find("[data-action=hide]") ? hide_ms : decision_ms;
    deciding = true;
    const [action] = await Promise.all([choose(), new Promise((done) => setTimeout(done, ms))]);
    deciding = false;
    answer(action);
  }

  function doingNow() {
    if (find("[data-result], .tt-skip")) return "done";
    if (find(".tt [data-action]")) return "choosing";
    return find(".tt-undo:not([aria-disabled])") ? "taking_back" : "waiting";
  }

  function look() {
    const [next, now] = [doingNow(), performance.now()];
    if (next !== doing && doing !== "done") {
      spent[doing] += now - since;
      if (doing === "waiting") spent.longest_wait = Math.max(spent.longest_wait, now - since);
      [doing, since] = [next, now];
    }
    if (doing === "choosing" && !deciding) decide();
    if (find("[data-result]")) {
      watcher.disconnect();
      finish({ ...spent, to_result: skipped ? now - skipped : null });
    } else if (doing === "done" && !skipped) {
      skipped = now;
      find(".tt-skip").click();
    }
  }

  setTimeout(() => finish(null), 900_000);
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  look();
};
