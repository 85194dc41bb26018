// Draws one frame of a game: the seats round the table, and the claim in its middle.

// U+FE0E keeps phones from drawing the suits as emoji.
const SUITS = { c: "♣\ufe0e", d: "♦\ufe0e", h: "♥\ufe0e", s: "♠\ufe0e" };
const WILD = "2";
// For each size of table, the seats at the bottom, left, top and right. Play goes clockwise.
const SIDES = { 2: "1010", 3: "1020", 4: "1111", 5: "1121", 6: "2121", 7: "1222", 8: "2222" };
const MOST_BACKS = 13;

const rankFace = (rank) => (rank === "T" ? element("b", "ten", "10") : element("b", "", rank));
const suitFace = (suit) => element("i", "dh".includes(suit) ? "red" : "", SUITS[suit]);

function drawCard([rank, suit], mark = "") {
  return element("span", `card ${"dh".includes(suit) ? "red" : ""} ${mark}`, rankFace(rank), suitFace(suit));
}

function drawPokerHand(cards, marks) {
  // At a showdown, the cards that make the bid true stand out from the rest.
  const mark = (card) => (marks.size ? (marks.has(card) ? "counts" : "idle") : "");
  return cards.map((card) => drawCard(card, `${mark(card)} ${card[0] === WILD ? "wild" : ""}`));
}

// A hand in Cheat can hold most of the deck, so each rank gets one card, with its suits on it.
function drawCheatHand(cards) {
  return [...new Set(cards.map(([rank]) => rank))].map((rank) => {
    const suits = cards.filter((card) => card[0] === rank).map(([, suit]) => suitFace(suit));
    return element("span", "card stack", rankFace(rank), element("span", "", ...suits));
  });
}

function drawSeat(game, frame, seat, faceUp) {
  const out = frame.out.includes(seat);
  const cards = out ? [] : frame[`hand${seat}`].split(" ").filter(Boolean);
  const drawn = !faceUp
    ? cards.slice(0, MOST_BACKS).map(() => element("span", "card back"))
    : game.game === "poker"
      ? drawPokerHand(cards, new Map(frame.shown))
      : drawCheatHand(cards);
  const name = Object.assign(element("strong", "", game.seats[seat]), { title: game.seats[seat] });
  const size = element("small", "", out ? "out" : cards.length, element("span", "unseen", out ? "" : " cards"));
  return element(
    "div",
    `seat ${seat === frame.actor ? "acting" : ""} ${out ? "out" : ""}`,
    element("div", `hand ${faceUp ? "up" : "down"}`, ...drawn),
    element("p", "plate", name, size),
    element("p", "said", element("span", "", frame[`said${seat}`])),
  );
}

// The real cards once they may be seen, and until then the outlines of those that are claimed.
function drawClaim(frame, hidden) {
  const group = (cards) => element("span", "group", ...cards);
  if (frame.shown.length && (!hidden || frame.held !== null)) {
    const cards = frame.shown.map(([card, mark]) => drawCard(card, mark));
    const named = frame.claimed[0].length;
    return [cards.slice(0, named), cards.slice(named)].filter((some) => some.length).map(group);
  }
  const outline = (rank) => element("span", `card claimed ${rank === "?" ? "any" : ""}`, rankFace(rank));
  return frame.claimed.map((ranks) => group([...ranks].map(outline)));
}

function drawTable(game, frame, hidden) {
  // A call turns up every hand in BS Poker, but only the last play in Cheat.
  const faceUp = !hidden || frame.kind === "end" || (game.game === "poker" && frame.held !== null);
  const seats = game.seats.map((_, seat) => drawSeat(game, frame, seat, faceUp));
  const table = byId("table");
  table.className = `${game.game} seats${seats.length} at-${frame.kind} ${hidden ? "secret" : ""}`;
  const sizes = [...SIDES[seats.length]].map(Number);
  table.querySelectorAll(".side").forEach((side, index) => side.replaceChildren(...seats.splice(0, sizes[index])));
  byId("chapter").textContent = frame.claimed.length ? frame.chapter : "";
  byId("caption").textContent = frame.caption;
  byId("claim").className = frame.held === null ? "" : frame.held ? "held" : "failed";
  byId("claim").replaceChildren(...drawClaim(frame, hidden));
}
