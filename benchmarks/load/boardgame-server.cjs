/** The peer: boardgame.io with a small bluffing game. Given a folder, it uses FlatFile there. */
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const deal = (lives, round) => ({
  round,
  lives,
  bids: [],
  tiles: lives.map((left) =>
    Array.from({ length: left }, () => (Math.random() < 0.3 ? "lava" : "safe")),
  ),
});
const lastBid = (G) => G.bids.at(-1)?.[1] ?? 0;
const onBoard = (G) => G.lives[0] + G.lives[1];

function legal(G) {
  const moves = G.bids.length ? [{ do: "challenge" }] : [];
  for (let count = lastBid(G) + 1; count <= onBoard(G); count++) moves.push({ do: "bid", count });
  return moves;
}

const bluff = {
  name: "bluff",
  // Otherwise it would keep a copy of the state for every move.
  disableUndo: true,
  setup: () => deal([4, 4], 1),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    bid({ G, playerID }, count) {
      if (!(count > lastBid(G) && count <= onBoard(G))) return INVALID_MOVE;
      G.bids.push([Number(playerID), count]);
    },
    challenge({ G, playerID }) {
      if (!G.bids.length) return INVALID_MOVE;
      const made = G.tiles.flat().filter((tile) => tile === "safe").length >= lastBid(G);
      const lives = [...G.lives];
      lives[made ? playerID : 1 - playerID]--;
      return lives.includes(0) ? deal([4, 4], 1) : deal(lives, G.round + 1);
    },
  },
  // The fields of a Tip-Toe view, so that the two are about the same size.
  playerView: ({ G, ctx, playerID }) => ({
    seat: Number(playerID),
    chaos_mode: false,
    round: G.round,
    phase: "bid",
    to_act: [Number(ctx.currentPlayer)],
    lives: G.lives,
    chaos: [0, 0],
    opener: G.bids[0]?.[0] ?? 0,
    bids: G.bids,
    challenger: null,
    stepped: [],
    winner: null,
    tiles: G.tiles[playerID],
    legal: playerID === ctx.currentPlayer ? legal(G) : [],
  }),
};

const dir = process.argv[2];
const server = Server({ games: [bluff], origins: false, db: dir && new FlatFile({ dir }) });
// `run` hands its port straight to `listen`, which also takes a host in this form.
server.run({ port: { host: "127.0.0.1", port: 0 } }).then(({ appServer }) => {
  const { address, port } = appServer.address();
  console.log(`Ready at http://${address}:${port}/`);
});
