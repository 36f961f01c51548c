// boardgame.io in its best form: in memory, with no credentials, undo, deflate or long polling.
// Its game has a state of the size of SORRY!'s and hides the deck, but checks no rules.

const { Server, SocketIO } = require("boardgame.io/server");

const pack = () => Array.from({ length: 45 }, (_, n) => String((n % 12) + 1));

const game = {
  name: "sorry",
  disableUndo: true,
  setup: () => ({ pawns: Array(16).fill(0), card: "1", deck: pack(), discards: [] }),
  playerView: ({ G: { deck, ...seen } }) => seen,
  turn: { maxMoves: 1 },
  moves: {
    play({ G }, pawn) {
      G.pawns[pawn] = (G.pawns[pawn] + Number(G.card)) % 60;
      G.discards.push(G.card);
      if (!G.deck.length) G.deck = G.discards.splice(0);
      G.card = G.deck.pop();
    },
  },
};

const socketOpts = { transports: ["websocket"], perMessageDeflate: false };
const { app } = Server({ games: [game], origins: false, transport: new SocketIO({ socketOpts }) });
// `run` would listen on every address.
app.server.listen(0, "127.0.0.1", 1024, () => console.log(app.server.address().port));
