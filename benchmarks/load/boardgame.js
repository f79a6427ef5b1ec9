/** A boardgame.io match, played at random over Socket.IO's wire format (Engine.IO 4). */
import { connect, delivered, pick, post, Watch } from "./wire.js";

const NAME = "bluff";
const [OPEN, PING, PONG] = ["0", "2", "3"];
const JOIN = `40/${NAME},`;
const EVENT = `42/${NAME},`;

class Player {
  state = null;

  constructor(port, matchID, { playerID, playerCredentials }, watch) {
    Object.assign(this, { matchID, playerID, credentials: playerCredentials });
    this.socket = connect(port, "/socket.io/?EIO=4&transport=websocket", (text) => {
      this.#receive(text);
      watch.check();
    });
  }

  move({ do: type, count }) {
    const { matchID, playerID, credentials } = this;
    const action = { type: "MAKE_MOVE", payload: { type, args: [count], playerID, credentials } };
    this.#emit("update", action, this.state._stateID, matchID, playerID);
  }

  #emit(...event) {
    this.socket.send(EVENT + JSON.stringify(event));
  }

  #receive(text) {
    if (text.startsWith(EVENT)) {
      const [kind, , data] = JSON.parse(text.slice(EVENT.length));
      if (kind === "update") this.state = data;
      else if (kind === "sync") this.state = data.state;
    } else if (text === PING) this.socket.send(PONG);
    else if (text.startsWith(OPEN)) this.socket.send(JOIN);
    else if (text.startsWith(JOIN)) {
      this.#emit("sync", this.matchID, this.playerID, this.credentials, 2);
    }
  }
}

export class BoardgameTable {
  #watch = new Watch();
  #players = [];

  static async open(port) {
    const table = new BoardgameTable();
    const { matchID } = await post(port, `/games/${NAME}/create`, { numPlayers: 2 });
    const seats = [];
    for (const playerID of ["0", "1"]) {
      const who = { playerID, playerName: `Player ${playerID}` };
      seats.push(await post(port, `/games/${NAME}/${matchID}/join`, who));
    }
    table.#players = seats.map((seat) => new Player(port, matchID, seat, table.#watch));
    await table.#watch.until(() => table.#players.every((player) => player.state));
    return table;
  }

  /** Resolves once both players have the action. */
  async act() {
    const mover = this.#players[this.#players[0].state.ctx.currentPlayer];
    const { G, _stateID: before } = mover.state;
    mover.move(pick(G.legal));
    await this.#watch.until(() => this.#players.every(({ state }) => state._stateID > before));
    delivered(G);
  }

  /** The game deals again within its match, so the peer pays nothing for a rematch. */
  async prepare() {}
}
