// The games, and the choices that they all have.

import { bridgIt } from "./scenes/bridg-it.js";
import { cops } from "./scenes/cops.js";
import { grid } from "./scenes/grid.js";
import { hex } from "./scenes/hex.js";
import { kayles } from "./scenes/kayles.js";
import { switching } from "./scenes/switching.js";

/** @import { Game, Option, State } from "./types.js" */

/** @type {Record<string, Game>} */
export const GAMES = { "bridg-it": bridgIt, switching, hex, grid, kayles, cops };

const PERFECT = 5;
/** The level at which a second person plays. */
export const FRIEND = 6;
const LEVELS = [
  "0, random",
  "1, careless",
  "2, casual",
  "3, fair",
  "4, strong",
  "5, perfect",
  "A friend",
];

/**
 * @param {State} state
 * @returns {Option[]}
 */
export function optionsOf(state) {
  const { sides, options, guesses } = GAMES[state.game];
  const levels = guesses ? LEVELS.with(PERFECT, "5, its best") : LEVELS;
  return [
    { key: "side", label: "You play", values: [...sides.entries()] },
    { key: "level", label: "Opponent", values: [...levels.entries()] },
    ...options(state),
  ];
}

/**
 * The game's usual set-up, without a move.
 * @param {string} game
 * @returns {State}
 */
export function defaultsOf(game) {
  const board = { shape: "", size: 0, spots: [], edges: [], board: "", join: 0, cops: 0, swap: 0 };
  const play = { side: 0, level: 3, seed: 0, moves: [], at: 0, record: [], draft: null };
  return { game, ...board, ...play, ...GAMES[game].defaults };
}

/**
 * A new game with this set-up, in which the computer makes other choices.
 * @param {State} state
 * @returns {State}
 */
export function dealt(state) {
  const seed = Math.floor(Math.random() * 1e6);
  return { ...state, ...GAMES[state.game].deal?.(state), seed, moves: [], at: 0, record: [] };
}

/**
 * @param {State} state
 * @param {number | null} player
 */
export function isPerson(state, player) {
  return player !== null && (state.level === FRIEND || player === state.side);
}

/**
 * The game under review, which is the line of moves itself unless the person has left it.
 * @param {State} state
 */
export function recordOf(state) {
  return state.record.length > 0 ? state.record : state.moves;
}

/**
 * Whether the game is played on a graph, which may be a drawn one.
 * @param {string} game
 */
export function takesDrawings(game) {
  return GAMES[game].keys.includes("shape");
}
