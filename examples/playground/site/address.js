// The state as the part of the address after `#`. The solver checks the moves and the board's rules.
//
// An address that the page writes starts with a check value of all the rest, so that no cut of it passes
// for a whole one. An address without a check value is taken as it is.

import { GAMES, dealt, defaultsOf, optionsOf, takesDrawings } from "./games.js";
import { DRAWN, SHAPES, checkDrawing } from "./shapes.js";

/** @import { Pair, State } from "./types.js" */

const MAX_MOVES = 2000;

/** @param {State} state */
export function toAddress(state) {
  /** @type {(keyof State)[]} */
  const keys = ["game", ...GAMES[state.game].keys];
  if (state.spots.length > 0) keys.push("spots", "edges");
  keys.push("side", "level", "seed", "moves");
  if (state.at < state.moves.length) keys.push("at");
  if (state.record.length > 0) keys.push("record");
  const fields = keys.map((key) => `${key}=${spelled(state[key])}`);
  if (state.draft) {
    fields.push(`draft=${spelled(state.draft.spots)}`, `draft-edges=${spelled(state.draft.edges)}`);
  }
  return `#check=${checkValue(fields)}&${fields.join("&")}`;
}

/** @param {State[keyof State]} value */
function spelled(value) {
  return Array.isArray(value) ? value.flat().join("-") : String(value);
}

/**
 * The FNV-1a hash, in base 36.
 * @param {string[]} fields
 */
function checkValue(fields) {
  const bytes = new TextEncoder().encode(fields.join("&"));
  return (
    bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1000193), 0x811c9dc5) >>> 0
  ).toString(36);
}

/**
 * The game that an address names, even if the rest of it is broken.
 * @param {string} hash
 */
export function gameIn(hash) {
  const game = new URLSearchParams(hash.slice(1)).get("game");
  return game !== null && Object.hasOwn(GAMES, game) ? game : undefined;
}

/**
 * Throws an error that says what is wrong. What the address leaves out has its usual value.
 * @param {string} hash
 * @returns {State}
 */
export function fromAddress(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const checked = [...fields].filter(([key]) => key !== "check").map((field) => field.join("="));
  if (fields.has("check") && fields.get("check") !== checkValue(checked)) {
    throw new Error("it is cut short or altered, since its “check” does not fit");
  }
  const game = fields.size === 0 ? "bridg-it" : gameIn(hash);
  if (game === undefined) throw new Error("it names none of these games");

  /** @param {string} key */
  const numbers = (key) => {
    const text = fields.get(key) ?? "";
    if (!/^(\d{1,9}(-\d{1,9})*)?$/.test(text)) throw new Error(`“${key}” must hold numbers`);
    return text ? text.split("-").map(Number) : [];
  };
  /** @type {(spots: string, edges: string, least: number) => import("./types.js").Drawing} */
  const drawing = (spots, edges, least) => {
    const pairs = numbers(edges).flatMap((u, at, ends) =>
      at % 2 ? [] : [/** @type {Pair} */ ([u, ends[at + 1]])],
    );
    return checkDrawing({ spots: numbers(spots), edges: pairs }, least);
  };
  const state = defaultsOf(game);
  if (takesDrawings(game)) state.shape = fields.get("shape") ?? state.shape;
  const shape = Object.hasOwn(SHAPES, state.shape) ? SHAPES[state.shape] : undefined;
  if (shape && !shape.sizes.includes(state.size)) state.size = shape.usual;
  for (const key of /** @type {const} */ (["size", "join", "cops", "swap", "side", "level"])) {
    state[key] = numbers(key)[0] ?? state[key];
  }
  if (state.shape === DRAWN || (fields.has("check") && fields.has("spots"))) {
    Object.assign(state, drawing("spots", "edges", 2));
  }
  if (fields.has("draft")) state.draft = drawing("draft", "draft-edges", 0);
  if (fields.has("board") && GAMES[game].keys.includes("board")) {
    state.board = fields.get("board") ?? "";
    state.size = state.board.split("-").length;
    if (!/^[OX.]{1,9}(-[OX.]{1,9})*$/.test(state.board)) throw new Error("its board is damaged");
  }
  for (const { key, values } of optionsOf(state)) {
    if (!values.some(([value]) => value === state[key]))
      throw new Error(`“${key}” is out of range`);
  }

  const [fresh, moves, record] = [dealt(state), numbers("moves"), numbers("record")];
  const at = numbers("at")[0] ?? moves.length;
  if (Math.max(moves.length, record.length) > MAX_MOVES || at > moves.length) {
    throw new Error("its moves are miscounted");
  }
  const seed = numbers("seed")[0] ?? fresh.seed;
  return { ...fresh, board: state.board || fresh.board, seed, moves, at, record };
}
