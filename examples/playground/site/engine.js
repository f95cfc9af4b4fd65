// Asks the worker. It answers in the order of the questions, and takes only a short time for each.

import { GAMES, recordOf } from "./games.js";

/** @import { Question, Rating, State, View } from "./types.js" */

/** The solver's files did not arrive, which says nothing against the game that was asked about. */
export class NotLoaded extends Error {}

/** @type {Worker | undefined} */
let worker;
/** @type {{ resolve: (value: unknown) => void, reject: (error: Error) => void }[]} */
const waiting = [];

/** The next question starts a worker anew. */
function giveUp() {
  worker?.terminate();
  worker = undefined;
  waiting.splice(0).forEach(({ reject }) => reject(new NotLoaded()));
}

function start() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = giveUp;
  /** @param {MessageEvent<{ value?: unknown, error?: string } | null>} event */
  started.onmessage = ({ data }) => {
    if (data === null) giveUp();
    else if (data.error === undefined) waiting.shift()?.resolve(data.value);
    else waiting.shift()?.reject(new Error(data.error));
  };
  return started;
}

/**
 * @param {State} state
 * @param {number[]} moves
 * @param {Question["about"]} about
 * @returns {Promise<unknown>}
 */
function ask(state, moves, about) {
  const setup = JSON.stringify({ [state.game]: GAMES[state.game].setup(state) });
  worker ??= start();
  worker.postMessage({ setup, moves, about });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

/** @param {State} state */
export function viewOf(state) {
  const about = { at: state.at, record: recordOf(state) };
  return /** @type {Promise<View<never>>} */ (ask(state, state.moves, about));
}

/**
 * The move of an opponent of this level, in a game that is not over.
 * @param {State} state
 * @param {number} level
 */
export function choose(state, level) {
  const moves = state.moves.slice(0, state.at);
  return /** @type {Promise<number>} */ (ask(state, moves, { level, seed: state.seed }));
}

/**
 * Every legal move, the best first.
 * @param {State} state
 */
export function ratingsOf(state) {
  return /** @type {Promise<Rating[]>} */ (ask(state, state.moves.slice(0, state.at), "ratings"));
}
