// The shapes of the page's data. `View` and the facts are what the Rust side serializes.

/** @typedef {[number, number]} Pair A point, or an edge's two vertices. */

/** @typedef {{ spots: number[], edges: Pair[] }} Drawing */

/**
 * All that the address holds.
 * @typedef {object} State
 * @property {string} game
 * @property {string} shape
 * @property {number} size
 * @property {number[]} spots Where the vertices of a drawn graph stand.
 * @property {Pair[]} edges Those of a drawn graph.
 * @property {string} board The sliding game's rows, with dashes between them.
 * @property {number} join 0 if Blue must join all vertices, and 1 if two.
 * @property {number} cops
 * @property {number} swap 1 if Hex has the swap rule.
 * @property {number} side The person's: 0 moves first.
 * @property {number} level The computer's, or `FRIEND`.
 * @property {number} seed
 * @property {number[]} moves
 * @property {number} at How many of the moves are on the board. The rest can be redone.
 * @property {number[]} record A finished game that stays under review while other moves are tried.
 * @property {Drawing | null} draft A drawing that is not finished.
 */

/** @typedef {{ move: number, winner: number | null, score: number }} Rating */
/** @typedef {{ ply: number, player: number, played: number, better: number }} Mistake */
/** @typedef {{ mistakes: Mistake[], firstWinner: number | null, openPlies: number }} Review */

/**
 * @template [Facts=unknown]
 * @typedef {object} View
 * @property {number | null} mover
 * @property {number | null} winner Null while it is not known. A robber who escapes wins.
 * @property {number[]} legal
 * @property {number[] | null} good Null while they are not all known.
 * @property {number[]} players
 * @property {Review | null} review
 * @property {Facts} facts
 */

/**
 * Where a move is made.
 * @typedef {object} Place
 * @property {Pair} at
 * @property {string} name
 * @property {string} [line] A path that can be clicked too.
 * @property {Pair[]} [dots] Points along that path.
 * @property {number} [reach] Its own, which also puts it in front of the other places.
 * @property {string} [label] A few characters that stand beside it while its move is open.
 */

/**
 * @typedef {object} Scene
 * @property {SVGElement[]} shapes From back to front.
 * @property {Place[]} places By move.
 * @property {number} radius Of a piece, at whose corner a mark stands.
 * @property {number} reach How far from a place a touch counts.
 * @property {number} [height] Of the board, if it is not a square.
 * @property {boolean} [takesDoubleClicks] Whether the second click of one is a pick of its own.
 * @property {boolean} [hasRows] Whether the places stand in rows, along which the keyboard then goes.
 * @property {string} reason Why the winner wins.
 * @property {string} [turn] What the mover is to do.
 */

/**
 * A choice in the set-up. Each of its values comes with a label.
 * @typedef {object} Option
 * @property {"shape" | "size" | "join" | "cops" | "swap" | "side" | "level"} key
 * @property {string} label
 * @property {[string | number, string][]} values
 */

/**
 * @template [Facts=never]
 * @typedef {object} Game
 * @property {string} name
 * @property {string} rules
 * @property {[string, string]} sides
 * @property {boolean} [guesses] Whether the computer's best move may be a guess.
 * @property {Partial<State>} defaults
 * @property {(keyof State)[]} keys What the address needs for this game's board.
 * @property {(state: State) => Option[]} options
 * @property {(state: State) => Partial<State>} [deal] What is random about a new board.
 * @property {(state: State) => object} setup For the Rust side.
 * @property {(state: State, view: View<Facts>, why: boolean) => Scene} scene
 */

/**
 * @typedef {object} Question
 * @property {string} setup
 * @property {number[]} moves
 * @property {{ at: number, record: number[] } | { level: number, seed: number } | "ratings"} about A view, a move, or all moves.
 */

export {};
