// A yardstick for load.py: boardgame.io as it comes, with matches in memory, on a game that only counts its moves.

process.env.NODE_ENV = "production";
const { Origins, Server, SocketIO } = require("boardgame.io/server");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => void (G.count += 1) },
  turn: { minMoves: 1, maxMoves: 1 },
};
// The driver answers no pings, as it is busy with the other servers for long spells.
const transport = new SocketIO({ socketOpts: { pingInterval: 3_600_000 } });

Server({ games: [counting], origins: [Origins.LOCALHOST], transport })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`boardgame.io is at http://127.0.0.1:${appServer.address().port}`));
