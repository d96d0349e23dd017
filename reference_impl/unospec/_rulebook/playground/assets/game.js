// The table. It knows no rule: it shows the interpreter's scene, and sends back what is tapped.
"use strict";
unospec.game = (problemOf, failed) => {
  const { make, drawing, ask } = unospec;
  const byId = (id) => document.getElementById(id);
  const BOT_PAUSE = 800;
  const MOST_BACKS = 12;
  const newSeed = () => Math.floor(Math.random() * 1e9);
  // `?seed=3` in the address repeats a deal.
  const settings = { players: 3, seed: Number(new URLSearchParams(location.search).get("seed")) >>> 0 || newSeed(), is_open: false };
  let scene, timer, canReplay;
  let [isLive, pending] = [false, 0];

  async function send(method, values) {
    clearTimeout(timer);
    pending += 1;
    byId("table").setAttribute("aria-busy", true);
    const reply = await ask(method, values).catch(failed);
    byId("table").setAttribute("aria-busy", (pending -= 1) > 0);
    if (!reply) return (canReplay = false);
    canReplay = Boolean(reply.seats);
    if (!reply.seats) return wait("These rules cannot be dealt.", reply.problems.map(problemOf));
    scene = reply;
    show();
  }

  /** A tap counts only on a table that is up to date. */
  const act = (method, values) => pending || send(method, values);
  const deal = (replay) => isLive && send("deal", { ...settings, replay: Boolean(replay && canReplay) });
  const button = (label, click, more = {}) => make("button", { type: "button", class: "button", click, ...more }, label);

  /** Asks about each point on which the offers differ, until one is left. */
  function narrow(offers) {
    clearTimeout(timer);
    if (offers.length === 1) return act("move", { move: offers[0].move });
    const depth = offers[0].path.findIndex(({ label }, index) => offers.some(({ path }) => path[index]?.label !== label));
    if (depth < 0) return narrow(offers.slice(0, 1));
    const answers = grouped(offers, ({ path }) => path[depth].label).map((group) => {
      const { label, picture } = group[0].path[depth];
      return button([picture && drawing(picture), label], () => narrow(group));
    });
    const question = offers[0].path[depth].ask;
    byId("moves").replaceChildren(make("b", {}, `${question[0].toUpperCase()}${question.slice(1)}?`), ...answers, button("Cancel", show, { class: "chip" }));
    answers[0].focus();
  }

  function grouped(items, keyOf) {
    const groups = new Map();
    for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
    return [...groups.values()];
  }

  function seatOf(player, seat) {
    const card = ({ name, picture, new: isNew }, index) => {
      const offers = scene.moves.filter(({ move }) => move.seat === seat && move.card === name);
      // Trying a card that does not fit brings the sentence that forbids it.
      const click = () => (offers.length ? narrow(offers) : act("move", { move: { seat, move: "play", card: name } }));
      const kind = [offers.length ? "fits" : "idle", isNew ? "new" : ""].join(" ");
      return make("button", { type: "button", id: `card-${seat}-${index}`, class: kind, "data-card": name, click }, drawing(picture));
    };
    const backs = Array.from({ length: Math.min(player.hidden, MOST_BACKS) }, () => drawing(scene.back));
    return make(
      "div",
      { class: player.turn ? "seat turn" : "seat" },
      make("div", { class: "who" }, make("b", {}, player.name), player.notes.map((note) => make("span", {}, note))),
      make("div", { class: "hand" }, player.cards.map(card), player.hidden > 0 && [make("span", { class: "backs", "aria-hidden": "true" }, backs), make("b", {}, String(player.hidden))]),
    );
  }

  function felt() {
    const pile = (name, picture) => make("figure", {}, picture ? drawing(picture) : make("span", { class: "no-card" }), make("figcaption", {}, name));
    const fact = ({ name, text, pictures }) => make("div", {}, make("dt", {}, name), make("dd", {}, pictures.map(drawing), text));
    const facts = (areWide) => make("dl", {}, scene.facts.filter(({ pictures }) => pictures.length > 1 === areWide).map(fact));
    const middle = make("div", { class: "middle" }, pile(scene.pile, scene.hasDraw && scene.back), pile("On top", scene.top), facts(false));
    return make("div", { class: settings.is_open ? "felt open" : "felt" }, middle, facts(true), scene.seats.map(seatOf));
  }

  /** Buttons for the moves that are not made by tapping a card. */
  function moves() {
    const isHeld = ({ move }) => scene.seats[move.seat].cards.some(({ name }) => name === move.card);
    const found = grouped(scene.moves.filter((offer) => !isHeld(offer)), ({ move }) => `${move.seat} ${move.move}`).map((offers) => {
      const [{ move, path }] = offers;
      const seat = scene.seats[move.seat];
      return button(settings.is_open && !seat.turn ? `${seat.name}: ${path[0].label}` : path[0].label, () => narrow(offers), { id: `move-${move.seat}-${move.move}` });
    });
    if (scene.botsGoOn) return [make("span", {}, "The bots are moving…"), found];
    const waits = !settings.is_open && scene.canStep && button("Let the bots go on", () => act("step"));
    return [scene.moves.some(isHeld) && make("span", {}, found.length ? "Tap a card, or" : "Tap a card."), found, waits];
  }

  function entry({ number, text, notes, clauses }, isRefusal) {
    const clause = ({ id, text, own }) => make("p", { class: own ? "clause own" : "clause" }, text, " ", make("code", {}, id));
    const isShown = ({ telling }) => telling || isRefusal || (settings.is_open && number === scene.log[0].number);
    const rest = clauses.filter((clause) => !isShown(clause));
    return make(
      "div",
      { class: isRefusal ? "entry refused" : "entry" },
      make("b", {}, text),
      notes.map((note) => make("span", {}, note)),
      clauses.filter(isShown).map(clause),
      settings.is_open && rest.length > 0 && make("details", { class: "fold fine" }, make("summary", {}, `${rest.length} more applied`), rest.map(clause)),
    );
  }

  function show() {
    const focused = byId("table").contains(document.activeElement) && document.activeElement.id;
    const controls = make(
      "div",
      { class: "row" },
      button("Undo", () => act("undo"), { id: "undo", disabled: !scene.canUndo }),
      settings.is_open && button("Next move", () => act("step"), { id: "step", class: "button primary", disabled: !scene.canStep }),
      button("Skip to my rule", () => act("seek"), { id: "seek", title: "Bots play on until a clause of yours acts" }),
    );
    const news = [
      scene.note ? make("p", { class: "notice" }, scene.note) : null,
      scene.problems && make("div", { class: "outcome wrong" }, make("b", {}, "A rule went wrong as it ran"), scene.problems.map(problemOf)),
      scene.refusal && entry(scene.refusal, true),
    ];
    const log = make("div", { class: "log", tabindex: 0, role: "group", "aria-label": "Moves, the latest first" }, scene.log.map((step) => entry(step)));
    byId("table").replaceChildren(drawing(scene.definitions), controls, felt(), make("div", { id: "moves" }, moves()), make("div", { role: "alert" }, news), log);
    if (focused) byId(focused)?.focus({ preventScroll: true });
    byId("table").querySelector(".refused")?.scrollIntoView({ block: "nearest" });
    if (scene.botsGoOn && isLive && !pending) timer = setTimeout(() => send("step"), BOT_PAUSE);
  }

  function wait(text, details) {
    scene = null;
    byId("table").replaceChildren(make("div", { class: "felt waiting" }, make("p", {}, text), details));
  }

  function setLive(value) {
    isLive = value;
    byId("players").disabled = byId("deal").disabled = !value;
    byId("table").inert = !value && Boolean(scene);
  }

  function setMode(isOpen) {
    settings.is_open = isOpen;
    byId("against-bots").setAttribute("aria-pressed", !isOpen);
    byId("step-through").setAttribute("aria-pressed", isOpen);
    deal(true);
  }

  byId("against-bots").onclick = () => setMode(false);
  byId("step-through").onclick = () => setMode(true);
  byId("players").onchange = ({ target }) => {
    settings.players = Number(target.value);
    deal(false);
  };
  byId("deal").onclick = () => {
    settings.seed = newSeed();
    deal(false);
  };
  setMode(false);
  wait("The table is set once the interpreter has loaded.");

  return {
    /** Plays under the rules just checked: on from the same moves, or afresh. */
    resume([least, most], isSameRule) {
      const players = Math.min(Math.max(settings.players, least), most);
      const counts = Array.from({ length: most - least + 1 }, (_, more) => least + more);
      byId("players").replaceChildren(...counts.map((count) => make("option", { value: count, selected: count === players }, `${count} players`)));
      const replay = isSameRule && players === settings.players;
      settings.players = players;
      setLive(true);
      deal(replay);
    },
    pause() {
      clearTimeout(timer);
      setLive(false);
      if (!scene) wait("The table is set once the rule can be read.");
    },
    forget: () => (canReplay = false),
  };
};
