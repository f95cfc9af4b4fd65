// The words and controls around the board.

import { FRIEND, GAMES, isPerson, optionsOf, takesDrawings } from "./games.js";

/** @import { Option as Choice, Review, Scene, State, View } from "./types.js" */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function isOn(id) {
  return /** @type {HTMLInputElement} */ (byId(id)).checked;
}

/**
 * Shows a text, or hides its place if it is empty.
 * @param {string} id
 * @param {string} words
 */
export function say(id, words) {
  byId(id).hidden = !words;
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {string} id
 * @param {(() => void) | false} action
 */
export function offer(id, action) {
  byId(id).ariaDisabled = String(!action);
  byId(id).onclick = action || null;
}

/**
 * Replaces an element's controls, and keeps the focus on the one with the same id.
 * @param {string} id
 * @param {HTMLElement[]} children
 */
function refill(id, children) {
  const focused = byId(id).contains(document.activeElement) && document.activeElement?.id;
  byId(id).replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @type {(id: string, words: string, isCurrent: boolean, action: () => void) => HTMLElement} */
function button(id, textContent, isCurrent, onclick) {
  return Object.assign(document.createElement("button"), {
    id,
    textContent,
    ariaCurrent: String(isCurrent),
    onclick,
  });
}

/**
 * @param {State} state
 * @param {(game: string) => void} open
 * @param {(key: Choice["key"], value: string | number) => void} set
 */
export function showSetup(state, open, set) {
  const tabs = Object.entries(GAMES).map(([game, { name }]) =>
    button(`game-${game}`, name, game === state.game, () => game !== state.game && open(game)),
  );
  const choices = optionsOf(state).map(({ key, label, values }) => {
    const [field, select] = [document.createElement("label"), document.createElement("select")];
    select.id = key;
    select.append(
      ...values.map(([value, name]) => new Option(name, `${value}`, false, value === state[key])),
    );
    select.onchange = () => set(key, values[select.selectedIndex][0]);
    field.append(label, select);
    return field;
  });
  refill("games", tabs);
  refill("options", choices);
  say("rules", GAMES[state.game].rules);
  byId("draw").hidden = !takesDrawings(state.game);
}

/**
 * Who wins, in words that go on after a comma.
 * @param {State} state
 * @param {number} winner
 */
function winning({ game }, winner) {
  if (game === "cops") return ["the cops win", "the robber escapes"][winner];
  return `the winner is ${GAMES[game].sides[winner]}`;
}

/**
 * @param {State} state
 * @param {View} view
 * @param {Scene} scene
 */
export function statusOf(state, { mover, winner }, { turn }) {
  const { sides } = GAMES[state.game];
  if (mover === null) {
    const hasEscaped = state.game === "cops" && winner === 1;
    const ending = hasEscaped ? "The robber has escaped." : `Game over: ${sides[winner ?? 0]} won.`;
    if (state.level === FRIEND) return ending;
    return `${ending} ${winner === state.side ? "Well played!" : "The computer has this one."}`;
  }
  if (!isPerson(state, mover)) {
    return state.at < state.moves.length
      ? "The computer's move. Pick one in its place, or Redo."
      : "The computer is thinking…";
  }
  return `${state.level === FRIEND ? "To move" : "Your move"}: ${sides[mover]}. ${turn ?? ""}`;
}

/**
 * @param {State} state
 * @param {View} view
 */
export function verdictOf(state, { mover, winner, legal, good }) {
  if (mover === null) return "The game is over.";
  if (winner === null)
    return "The winner is not known yet. The larger a dot, the better that move looks.";
  const verdict = `With best play, ${winning(state, winner)}`;
  if (good === null) return `${verdict}. Which moves win is not known yet.`;
  if (good.length === 0) return `${verdict}, whatever the next move is.`;
  if (!isPerson(state, mover) && state.at === state.moves.length) return `${verdict}.`;
  return `${verdict}. Moves that keep it so are marked ✓: ${good.length} of ${legal.length}.`;
}

/**
 * Lists the moves by the numbers that the review gives them.
 * @param {State} state
 * @param {View} view
 * @param {Scene} scene
 */
export function showMoves({ game, moves, at }, { players }, { places }) {
  const items = moves.map((move, ply) =>
    Object.assign(document.createElement("li"), {
      textContent: `${GAMES[game].sides[players[ply]]}: ${places[move].name}`,
      className: ply < at ? "" : "undone",
    }),
  );
  byId("moves").replaceChildren(...items);
  byId("history").hidden = moves.length === 0;
}

/**
 * @param {State} state
 * @param {Review} review
 */
function summaryOf(state, { mistakes, firstWinner, openPlies }) {
  /** @param {number} side */
  const count = (side) => {
    const made = mistakes.filter(({ player }) => player === side).length;
    return ["no mistake", "one mistake"][made] ?? `${made} mistakes`;
  };
  const [first, second] = GAMES[state.game].sides;
  const isLost = state.level !== FRIEND && firstWinner !== state.side;
  return [
    firstWinner !== null && `From the start, with best play, ${winning(state, firstWinner)}.`,
    firstWinner !== null && isLost && "So you could win only if the computer went wrong.",
    openPlies > 0 && `The first ${openPlies} moves are too hard to judge, and are not counted.`,
    state.level === FRIEND
      ? `${first} made ${count(0)}, and ${second} ${count(1)}.`
      : `You made ${count(state.side)}, and the computer ${count(1 - state.side)}.`,
    mistakes.length > 0 &&
      "Each gave a win away. Pick one to go back: ? marks the move, and ★ a better one.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {State} state
 * @param {Review | null} review
 * @param {Scene} scene
 * @param {number | undefined} current The ply of the mistake that is on the board.
 * @param {(ply: number) => void} goTo
 */
export function showReview(state, review, { places }, current, goTo) {
  byId("review").hidden = !review;
  if (!review) return;
  say("summary", summaryOf(state, review));
  const items = review.mistakes.map(({ ply, player, played, better }) => {
    let who = GAMES[state.game].sides[player];
    if (state.level !== FRIEND) who = player === state.side ? "you" : "the computer";
    const words = `Move ${ply + 1}, ${who}: ${places[played].name}. Better: ${places[better].name}.`;
    const item = document.createElement("li");
    item.append(button(`mistake-${ply}`, words, ply === current, () => goTo(ply)));
    return item;
  });
  refill("mistakes", items);
}
