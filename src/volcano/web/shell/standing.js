/** Where this player stands, for the home page. It never nags. */
import { html, setText } from "../base/dom.js";
import { GAMES } from "../base/games.js";
import { t } from "../base/text.js";
import { hasJourney, journeyOf } from "./journey.js";
import { paceQuestion } from "./pace.js";
import { currentPlayer, editPlayer } from "./progress.js";
import { playerButton } from "./who.js";

export async function standing() {
  const journeys = await Promise.all(GAMES.filter(hasJourney).map(journeyOf));
  const [head, cards] = [html("header"), html("ul")];
  const note = html("p", { class: "soft" });
  const pace = paceQuestion((chosen) => {
    editPlayer(currentPlayer().id, { pace: chosen });
    draw();
  });

  function draw() {
    const player = currentPlayer();
    head.replaceChildren(html("h2", { id: "standing" }, t("journey.standing")), playerButton(draw));
    cards.replaceChildren(
      ...[...journeys].reverse().flatMap((journey) => journey.standing(player)),
    );
    pace.show(player.pace ?? "printed", true);
    setText(note, t("journey.pace", { context: player.pace }));
  }

  const question = html("div", { class: "standing-pace" }, pace.element, note);
  const card = html(
    "section",
    { class: "card standing", "aria-labelledby": "standing" },
    head,
    cards,
    question,
  );
  // The date may have changed, or another tab may have played.
  const refresh = () =>
    card.isConnected
      ? document.hidden || draw()
      : document.removeEventListener("visibilitychange", refresh);
  document.addEventListener("visibilitychange", refresh);
  draw();
  return card;
}
