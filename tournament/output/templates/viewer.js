// U+FE0E keeps phones from drawing the suits as emoji.
const SUITS = { c: "♣\ufe0e", d: "♦\ufe0e", h: "♥\ufe0e", s: "♠\ufe0e" };
const CROWDED_HAND = 6;

function drawCard([rank, suit], mark = "") {
  const colour = "dh".includes(suit) ? "red" : "";
  return element("span", `card ${colour} ${mark}`, `${rank.replace("T", "10")}\n${SUITS[suit]}`);
}

function cardsOf(hand) {
  return data.hands[hand].split(" ").filter(Boolean);
}

function drawSeats(game, frame) {
  const hands = frame.hands.map(cardsOf);
  const marks = new Map(frame.shown);
  const proving = hands.flat().some((card) => marks.has(card));
  return game.seats.map((name, seat) => {
    const cards = hands[seat].map((card) => drawCard(card, marks.get(card) ?? (proving ? "idle" : "")));
    const out = frame.out.includes(seat);
    return element(
      "div",
      `seat ${seat === frame.actor ? "acting" : out ? "out" : ""}`,
      element(
        "p",
        "",
        element("strong", "", name),
        element("small", "", out ? "out" : `${cards.length} card${cards.length === 1 ? "" : "s"}`),
        element("span", "said", frame.said[seat]),
      ),
      element("div", "cards", ...cards),
    );
  });
}

function startViewer() {
  const LOG_LINES = 40;
  const [chooser, position, log] = [byId("game"), byId("position"), byId("log")];
  let game;
  let at;

  function go(to) {
    const last = game.frames.length - 1;
    at = position.value = Math.max(0, Math.min(last, to));
    const frame = game.frames[at];
    byId("caption").textContent = frame.caption;
    byId("told").textContent = frame.text;
    byId("shown").replaceChildren(...frame.shown.map(([card, mark]) => drawCard(card, mark)));
    byId("seats").replaceChildren(...drawSeats(game, frame));
    const told = game.frames.slice(Math.max(0, at + 1 - LOG_LINES), at + 1);
    log.replaceChildren(...told.map((past) => element("li", past.kind, past.text)));
    log.scrollTop = log.scrollHeight;
    // Not `disabled`, which would drop the focus and with it the arrow keys.
    byId("back").ariaDisabled = byId("chapter-back").ariaDisabled = at === 0;
    byId("forward").ariaDisabled = byId("chapter-forward").ariaDisabled = at === last;
  }

  function skip(direction) {
    let to = at + direction;
    while (game.frames[to] && game.frames[to].kind !== "verdict") to += direction;
    go(to);
  }

  function open(index) {
    game = data.games[index];
    chooser.selectedIndex = index;
    position.max = game.frames.length - 1;
    byId("game-id").textContent = game.id;
    const crowded = game.frames[0].hands.some((hand) => cardsOf(hand).length > CROWDED_HAND);
    byId("seats").classList.toggle("crowded", crowded);
    go(0);
  }

  chooser.append(...data.games.map(({ seats }, index) => new Option(`${index + 1}. ${seats.join(" v ")}`)));
  chooser.addEventListener("change", () => open(chooser.selectedIndex));
  position.addEventListener("input", () => go(position.valueAsNumber));
  byId("back").addEventListener("click", () => go(at - 1));
  byId("forward").addEventListener("click", () => go(at + 1));
  byId("chapter-back").addEventListener("click", () => skip(-1));
  byId("chapter-forward").addEventListener("click", () => skip(1));
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.altKey || event.metaKey || event.target.matches("input, select, .scroll");
    if (step && !taken) go(at + step);
  });
  for (const link of document.querySelectorAll("a[data-game]")) {
    link.addEventListener("click", () => {
      open(data.games.findIndex(({ id }) => id === link.dataset.game));
      const seat = game.seats.indexOf(link.closest("li").querySelector(".bot").textContent);
      go(game.frames.findIndex(({ kind, actor }) => kind === "forfeit" && actor === seat));
    });
  }
  open(0);
}

if (data.games.length) startViewer();
