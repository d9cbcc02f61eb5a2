// Pick-and-pass on boardgame.io, set up to cost it as little as we know how.
// It keeps matches in memory or, if FLATFILE_DIR is set, in files there.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const COLOURS = ["red", "blue", "green", "yellow"];
const NUMBERS = [1, 2, 3, 4, 5, 6];
const DECK = COLOURS.flatMap((colour) => NUMBERS.map((number) => `${colour}-${number}`));
const SEATS = [0, 1, 2, 3];

function score(cards) {
  const inColour = (colour) => cards.filter((card) => card.startsWith(colour)).length;
  const left = NUMBERS.map((number) => cards.filter((card) => card.endsWith(number)).length);
  let runs = 0;
  for (let first = 0; first + 3 <= left.length; first++) {
    const made = Math.min(...left.slice(first, first + 3));
    for (let place = first; place < first + 3; place++) left[place] -= made;
    runs += made;
  }
  return Math.max(...COLOURS.map(inColour)) + 2 * runs;
}

function passHands(G) {
  const rest = SEATS.map((seat) => G.hands[seat].filter((card) => card !== G.picks[seat]));
  G.hands = SEATS.map((seat) => rest[(seat + 3) % 4]);
  for (const seat of SEATS) G.kept[seat].push(G.picks[seat]);
  G.picks = SEATS.map(() => null);
  G.round += 1;
  if (rest[0].length === 1) {
    for (const seat of SEATS) G.kept[seat].push(G.hands[seat].pop());
    G.scores = G.kept.map(score);
  }
}

function pick({ G, playerID }, round, card) {
  if (round !== G.round || !G.hands[playerID].includes(card)) return INVALID_MOVE;
  G.picks[playerID] = card;
  if (!G.picks.includes(null)) passHands(G);
}

const draft = {
  name: "draft",
  disableUndo: true,
  setup({ random }) {
    const deck = random.Shuffle(DECK);
    return {
      round: 1,
      hands: SEATS.map((seat) => deck.slice(6 * seat, 6 * seat + 6)),
      picks: SEATS.map(() => null),
      kept: SEATS.map(() => []),
      scores: null,
    };
  },
  turn: { activePlayers: ActivePlayers.ALL },
  // Without ignoreStaleStateID it drops most simultaneous picks. Without redact its log shows them.
  moves: { pick: { move: pick, client: false, redact: true, ignoreStaleStateID: true } },
  playerView: ({ G, playerID }) => ({
    round: G.round,
    hand: G.hands[playerID] ?? [],
    pick: G.picks[playerID] ?? null,
    picked: G.picks.map((card) => card !== null),
    kept: G.kept,
    scores: G.scores,
  }),
  endIf: ({ G }) => G.scores ?? undefined,
};

// It hands `port` straight to Node's listen(), which is the only way to keep it on loopback.
Server({ games: [draft], origins: false }).run({
  port: { host: "127.0.0.1", port: Number(process.argv[2]), backlog: 1024 },
});
