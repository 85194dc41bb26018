// Moves through the sample games: by hand, by the clock, or to where a link points.
function startViewer() {
  const LOG_LINES = 40;
  // How long autoplay stays on each kind of frame, in milliseconds.
  const PAUSES = { start: 900, claim: 1200, call: 1100, verdict: 3000, forfeit: 2500, end: 5000 };
  const [viewer, chooser, position, log] = ["viewer", "game", "position", "log"].map(byId);
  const [hide, speed, link, play] = ["hide", "speed", "link", "play"].map(byId);
  let game;
  let frames;
  let at;
  let timer = null;

  function go(to) {
    const last = frames.length - 1;
    at = position.value = Math.max(0, Math.min(last, to));
    const words = (frame) => (hide.checked ? (frame.heard ?? frame.text) : frame.text);
    drawTable(game, frames[at], hide.checked);
    byId("told").textContent = position.ariaValueText = words(frames[at]);
    const told = frames.slice(Math.max(0, at + 1 - LOG_LINES), at + 1);
    log.replaceChildren(...told.map((past) => element("li", past.kind, words(past))));
    log.scrollTop = log.scrollHeight;
    link.href = `#${new URLSearchParams({ game: game.id, step: at, cards: hide.checked ? "down" : "up" })}`;
    // Not `disabled`, which would drop the focus and with it the keys.
    byId("back").ariaDisabled = byId("chapter-back").ariaDisabled = at === 0;
    byId("forward").ariaDisabled = byId("chapter-forward").ariaDisabled = at === last;
    if (timer !== null) setPlaying(true);
  }

  function open(index) {
    game = data.games[index];
    let frame = {};
    frames = game.steps.map((changes) => (frame = { ...frame, ...changes }));
    chooser.selectedIndex = index;
    position.max = frames.length - 1;
    byId("game-id").textContent = game.id;
    go(0);
  }

  // Autoplay goes on to the next game, so that a projector can be left alone.
  function advance() {
    if (at < frames.length - 1) go(at + 1);
    else open((chooser.selectedIndex + 1) % data.games.length);
  }

  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(advance, PAUSES[frames[at].kind] / speed.value) : null;
    play.ariaLabel = playing ? "Pause" : "Play";
    play.title = `${play.ariaLabel} (Space)`;
    play.querySelector("path").setAttribute("d", playing ? "M7 5h3v14H7zM14 5h3v14h-3z" : "M8 5v14l11-7z");
    // A screen reader could not keep up with autoplay.
    byId("told").ariaLive = playing ? "off" : "polite";
    viewer.style.setProperty("--pace", playing ? Math.max(1, speed.value) : 1);
  }

  function stopAt(to) {
    setPlaying(false);
    go(to);
  }

  function skip(direction) {
    let to = at + direction;
    while (frames[to] && frames[to].kind !== "verdict") to += direction;
    go(to);
  }

  function followLink() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    const index = data.games.findIndex(({ id }) => id === wanted.get("game"));
    if (index < 0) {
      if (wanted.has("game")) byId("told").textContent = "The game that was linked to is no longer on this page.";
    } else {
      if (wanted.has("cards")) hide.checked = wanted.get("cards") === "down";
      open(index);
      stopAt(parseInt(wanted.get("step")) || 0);
    }
    if (wanted.has("game")) viewer.scrollIntoView({ block: "nearest" });
  }

  const clicks = {
    back: () => stopAt(at - 1),
    forward: () => stopAt(at + 1),
    "chapter-back": () => skip(-1),
    "chapter-forward": () => skip(1),
    play: () => setPlaying(timer === null),
    "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : viewer.requestFullscreen()),
    // The address bar gets the link too, so a browser that refuses the clipboard loses nothing.
    link: () => navigator.clipboard?.writeText(link.href).catch(() => {}),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
  byId("full-screen").hidden = !document.fullscreenEnabled;

  document.addEventListener("keydown", ({ key, shiftKey, altKey, ctrlKey, metaKey, target }) => {
    if (altKey || ctrlKey || metaKey || target.matches("input:not(#hide), select, .scroll, pre")) return;
    const step = { ArrowLeft: "back", ArrowRight: "forward" }[key];
    if (step) byId(shiftKey ? `chapter-${step}` : step).click();
  });
  // Space and the letters mean other things elsewhere on the page.
  viewer.addEventListener("keydown", (event) => {
    const control = { " ": "play", h: "hide", f: "full-screen" }[event.key.toLowerCase()];
    const taken = event.target.matches(event.key === " " ? "button, #hide, select" : "select");
    if (!control || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    byId(control).click();
  });

  chooser.append(...data.games.map(({ seats }, index) => new Option(`${index + 1}. ${seats.join(" v ")}`)));
  chooser.addEventListener("change", () => open(chooser.selectedIndex));
  position.addEventListener("input", () => stopAt(position.valueAsNumber));
  hide.addEventListener("change", () => go(at));
  speed.addEventListener("change", () => setPlaying(timer !== null));
  window.addEventListener("hashchange", followLink);
  for (const fault of document.querySelectorAll("a[data-game]")) {
    fault.addEventListener("click", () => {
      open(data.games.findIndex(({ id }) => id === fault.dataset.game));
      stopAt(frames.findIndex(({ kind, actor }) => kind === "forfeit" && game.seats[actor] === fault.dataset.bot));
    });
  }
  open(0);
  setPlaying(false);
  followLink();
}

if (data.games.length) startViewer();
