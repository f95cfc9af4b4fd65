// Holds the state, and keeps the address, the solver and the page in step with it.

import { fromAddress, gameIn, toAddress } from "./address.js";
import { drawBoard } from "./board.js";
import { editorScene, touched, withoutChosen } from "./editor.js";
import { NotLoaded, choose, ratingsOf, viewOf } from "./engine.js";
import { GAMES, dealt, defaultsOf, isPerson, recordOf, takesDrawings } from "./games.js";
import {
  byId,
  isOn,
  offer,
  say,
  showMoves,
  showReview,
  showSetup,
  statusOf,
  verdictOf,
} from "./panel.js";
import { DRAWN, SHAPES } from "./shapes.js";

/** @import { Drawing } from "./editor.js" */
/** @import { Option, Rating, State, View } from "./types.js" */

/** @typedef {{ wantsHint?: boolean, isAsked?: boolean, ratings?: Rating[] }} Advice About one position. */

/** Milliseconds before the computer's move, so that the person's own can be seen first. */
const PAUSE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 350;
/** After this many milliseconds without an answer, the page says that it is working. */
const PATIENCE = 250;
/** After this many questions about one position, the page leaves its verdict open. */
const SEARCH_ROUNDS = 300;
/** How many strokes of a drawing can be undone. */
const UNDO_STEPS = 200;

/**
 * Every change makes a new object. So an answer is stale exactly if this is no longer the state that
 * it was asked for.
 */
let state = defaultsOf("bridg-it");

/**
 * What the editor keeps beside the address, also over a reload: a drawing that was cancelled, and those
 * that Undo goes back to.
 * @type {{ cancelled: Drawing | null, earlier: Drawing[] }}
 */
const sketch = history.state ?? { cancelled: null, earlier: [] };

/** @param {State} next */
function remember(next) {
  state = next;
  history.replaceState(sketch, "", toAddress(next));
}

/**
 * Shows a state, and lets the computer move if it is to. If the solver refuses the state, `fail` hears why.
 * @param {State} mine
 * @param {(cause: string) => void} fail
 */
async function enter(mine, fail = (cause) => say("message", `The solver stopped: ${cause}.`)) {
  const slow = setTimeout(() => state === mine && say("status", "Solving…"), PATIENCE);
  remember(mine);
  byId("main").ariaBusy = "true";
  byId("retry").hidden = true;
  try {
    const view = await viewOf(mine).finally(() => clearTimeout(slow));
    if (state !== mine) return;
    // A game that has been finished in another way is the one to review.
    if (view.mover === null && mine.record.length > 0) return enter({ ...mine, record: [] }, fail);
    show(mine, view);
    // The computer does not play over moves that can be redone, such as a mistake of its own.
    if (view.mover === null || isPerson(mine, view.mover) || mine.at < mine.moves.length) {
      byId("main").ariaBusy = "false";
      return;
    }
    const [move] = await Promise.all([
      choose(mine, mine.level),
      new Promise((go) => setTimeout(go, PAUSE)),
    ]);
    play(mine, view, move);
  } catch (error) {
    if (state !== mine) return;
    byId("main").ariaBusy = "false";
    if (!(error instanceof NotLoaded)) return fail(causeOf(error));
    say("status", "The solver did not load. Your game is still in the address.");
    byId("retry").hidden = false;
    offer("retry", () => {
      byId("board").focus({ preventScroll: true });
      enter({ ...mine }, fail);
    });
  }
}

/** @param {unknown} error */
function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A finished game stays under review when other moves are tried.
 * @param {State} from
 * @param {View} view
 * @param {number} move
 */
function play(from, { review }, move) {
  if (state !== from) return;
  const record = review ? recordOf(from) : from.record;
  enter({ ...from, moves: [...from.moves.slice(0, from.at), move], at: from.at + 1, record });
}

/**
 * @param {State} shown
 * @param {View<never>} view
 * @param {Advice} [advice]
 */
function show(shown, view, advice = {}) {
  if (state !== shown) return;
  const hint = advice.wantsHint ? advice.ratings?.[0] : undefined;
  const wantsLooks = isOn("winning") && view.winner === null;
  const hopeful = advice.ratings?.filter(({ winner }) => winner !== 1 - (view.mover ?? 0));
  const scene = GAMES[shown.game].scene(shown, view, isOn("why"));
  const record = recordOf(shown);
  const isOnRecord = shown.moves.slice(0, shown.at).every((move, ply) => move === record[ply]);
  const mistake = view.review?.mistakes.find(({ ply }) => isOnRecord && ply === shown.at);
  // While the computer waits at an earlier move, the person may try one in its place.
  const mayMove = isPerson(shown, view.mover) || shown.at < shown.moves.length;
  const marks = {
    open: mayMove ? view.legal : [],
    good: (isOn("winning") && mayMove && view.good) || [],
    looks: wantsLooks && mayMove ? hopeful?.map(({ move }) => move) : undefined,
    best: hint?.move ?? mistake?.better,
    mistake: mistake?.played,
  };
  drawBoard(byId("board"), scene, marks, (move) => {
    say("message", "");
    play(shown, view, move);
  });
  const isWaiting = advice.wantsHint && !hint;
  const words =
    hint &&
    `${hint.winner === null ? "A guess" : "Hint"}: ★ marks ${scene.places[hint.move].name}.`;
  say("status", isWaiting ? "Looking for a hint…" : (words ?? statusOf(shown, view, scene)));
  say("verdict", isOn("winning") ? verdictOf(shown, view) : "");
  say("reason", isOn("why") ? scene.reason : "");
  showMoves(shown, view, scene);

  /** @param {number} at */
  const goToRecord = (at) => {
    enter({ ...state, moves: record, at, record: [] });
    byId("table").scrollIntoView({ block: "nearest" });
  };
  showReview(shown, view.review, scene, mistake?.ply, goToRecord);
  offer(
    "finish",
    (record !== shown.moves || shown.at < record.length) && (() => goToRecord(record.length)),
  );
  const turns = view.players.flatMap((player, ply) => (isPerson(shown, player) ? [ply] : []));
  const back = turns.findLast((ply) => ply < shown.at);
  const ahead = turns.find((ply) => ply > shown.at) ?? shown.moves.length;
  offer("undo", back !== undefined && (() => enter({ ...state, at: back })));
  offer("redo", ahead > shown.at && (() => enter({ ...state, at: ahead })));

  /** @param {View<never>} next */
  const update = (next) => {
    // The guesses are older than a winner that has just been proved.
    show(shown, next, next.winner === view.winner ? advice : { wantsHint: advice.wantsHint });
  };
  offer(
    "hint",
    marks.open.length > 0 &&
      !isWaiting &&
      (() => show(shown, view, Object.assign(advice, { wantsHint: true }))),
  );
  byId("winning").onchange = byId("why").onchange = () => update(view);
  if (!advice.isAsked && marks.open.length > 0 && (isWaiting || wantsLooks)) {
    advice.isAsked = true;
    ratingsOf(shown)
      .then((ratings) => show(shown, view, Object.assign(advice, { ratings })))
      .catch(() => (state === shown ? enter({ ...shown }) : undefined));
  }
  // The search waits for the ratings, so that those are never shown with an older view.
  searchOn(shown, view, mayMove && isOn("winning") && !(advice.isAsked && !advice.ratings), update);
}

/** Counts the calls of `searchOn`, of which only the latest goes on. */
let searches = 0;

/**
 * Asks again and again while the verdict is wanted and not whole, until the solver knows more.
 * @param {State} shown
 * @param {View} view
 * @param {boolean} isWanted
 * @param {(view: View<never>) => void} update
 */
async function searchOn(shown, { winner, good }, isWanted, update) {
  const mine = ++searches;
  for (let round = 0; isWanted && good === null && round < SEARCH_ROUNDS; round++) {
    const next = await viewOf(shown);
    if (state !== shown || searches !== mine) return;
    if (next.winner !== winner || next.good !== null) return update(next);
  }
}

/**
 * Opens a state that may have another board. Nothing of the old one can be clicked meanwhile.
 * @param {State} next
 * @param {(cause: string) => void} [fail]
 */
function open(next, fail) {
  /** @param {string} game */
  const change = (game) => {
    const { level, spots, edges, draft } = state;
    begin({ ...defaultsOf(game), level, spots, edges, draft });
  };
  showSetup(next, change, set);
  byId("review").hidden = byId("history").hidden = true;
  const draft = takesDrawings(next.game) ? next.draft : null;
  const hadFocus = byId("table").contains(document.activeElement);
  const wasDrawing = !byId("drawing").hidden;
  byId("playing").hidden = byId("insight").hidden = draft !== null;
  byId("drawing").hidden = draft === null;
  if (hadFocus && wasDrawing) byId("board").focus({ preventScroll: true });
  byId("board").replaceChildren();
  if (draft) return edit(next, draft);
  ["undo", "redo", "hint"].forEach((id) => offer(id, false));
  enter(next, fail);
}

/**
 * Starts a new game. The browser's Back returns to one that had begun.
 * @param {State} setup
 */
function begin(setup) {
  if (state.moves.length > 1) history.pushState(sketch, "");
  say("message", "");
  open(dealt(setup));
}

/**
 * @param {Option["key"]} key
 * @param {string | number} value
 */
function set(key, value) {
  const next = { ...state, [key]: value };
  if (key === "level") open(next);
  else begin(key === "shape" ? { ...next, size: SHAPES[value]?.usual ?? next.size } : next);
}

/**
 * @param {State} from
 * @param {Drawing} drawing
 */
function edit(from, drawing) {
  const [scene, { spots, edges, chosen }] = [editorScene(drawing), drawing];
  remember({ ...from, draft: { spots, edges } });
  /** @param {Drawing} next */
  const change = (next) => {
    const isSame = next.spots === spots && next.edges.length === edges.length;
    if (!isSame) sketch.earlier = [...sketch.earlier.slice(1 - UNDO_STEPS), { spots, edges }];
    edit(from, next);
  };
  byId("main").ariaBusy = "false";
  byId("retry").hidden = true;
  drawBoard(byId("board"), scene, { open: [...scene.places.keys()] }, (spot) =>
    change(touched(drawing, spot)),
  );
  say("status", scene.turn ?? "");
  offer("undraw", sketch.earlier.length > 0 && (() => edit(from, sketch.earlier.pop() ?? drawing)));
  offer("remove", chosen !== undefined && (() => change(withoutChosen(drawing))));
  offer("clear", spots.length > 0 && (() => change({ spots: [], edges: [] })));
  offer("cancel", () => {
    sketch.cancelled = { spots, edges };
    open({ ...state, draft: null });
  });
  offer(
    "done",
    edges.length > 0 && (() => begin({ ...state, shape: DRAWN, spots, edges, draft: null })),
  );
}

function follow() {
  const game = gameIn(location.hash) ?? state.game;
  /** @param {string} cause */
  const startAfresh = (cause) => {
    open(dealt(defaultsOf(game)));
    say("message", `This link is broken: ${cause}. Here is a fresh game.`);
  };
  say("message", "");
  try {
    open(fromAddress(location.hash), startAfresh);
  } catch (error) {
    startAfresh(causeOf(error));
  }
}

offer("new", () => begin(state));
offer("draw", () => {
  const draft = state.draft ?? sketch.cancelled ?? { spots: state.spots, edges: state.edges };
  sketch.cancelled = null;
  open({ ...state, draft });
  byId("table").scrollIntoView({ block: "nearest" });
});
// A key that is held down presses nothing again.
addEventListener(
  "keydown",
  (event) => {
    if (!event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
    if (event.target === document.body) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
addEventListener("hashchange", follow);
follow();
