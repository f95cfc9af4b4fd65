import { range, sizeOption } from "../shapes.js";
import { between, disc, element, path, rulers, segment, square } from "../svg.js";

/** @import { Game, Pair } from "../types.js" */

/** The share of a new board's pieces that break its checkered pattern. */
const FLIPPED = 0.14;

/** @type {Game<{ rows: string[], path: number[], pairs: Pair[] }>} */
export const grid = {
  name: "Sliding grid",
  rules:
    "Take turns to slide a piece of your own color into the blank cell next to it, White first. Whoever cannot move loses.",
  sides: ["White", "Black"],
  defaults: { size: 6 },
  keys: ["board"],
  options: () => [sizeOption(range(3, 9))],
  setup: ({ board }) => ({ board: board.replaceAll("-", "\n") }),

  deal({ size }) {
    const middle = Math.floor(size / 2);
    /** @type {(row: number, column: number) => string} */
    const piece = (row, column) => {
      const steps = Math.abs(row - middle) + Math.abs(column - middle);
      return steps === 0 ? "." : "XO"[(steps + Number(steps > 1 && Math.random() < FLIPPED)) % 2];
    };
    const lines = range(0, size - 1);
    return {
      board: lines.map((row) => lines.map((column) => piece(row, column)).join("")).join("-"),
    };
  },

  scene(_, { facts: { rows, path: trail, pairs }, legal, mover }, why) {
    const [cells, columns] = [[...rows.join("")], rows[0].length];
    const step = 570 / Math.max(rows.length, columns);
    const places = cells.map((_, cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      /** @type {Pair} */
      const at = [
        300 + step * (column - (columns - 1) / 2),
        300 + step * (row - (rows.length - 1) / 2),
      ];
      return { at, name: `row ${row + 1}, column ${column + 1}` };
    });
    const blank = trail[trail.length - 1];
    const matching = (why && mover !== null ? pairs : []).map(([a, b]) => {
      const pair = path("shade", segment(places[a].at, places[b].at));
      pair.style.strokeWidth = `${0.78 * step}`;
      return pair;
    });
    const pieces = cells.flatMap((piece, cell) =>
      piece === "."
        ? [square("blank", places[cell].at, 0.3 * step)]
        : [disc(piece === "O" ? "vertex" : "black", places[cell].at, 0.28 * step)],
    );
    const arrows = trail.slice(1).map((cell, ply) => arrow(places[trail[ply]].at, places[cell].at));
    const options = legal.map((cell) => disc("option", places[cell].at, 0.38 * step));
    const verdict = pairs.flat().includes(blank)
      ? "Every such matching pairs the blank, so the mover can win by always sliding its partner. A hint or the computer may win in another way."
      : "It leaves the blank out, so the opponent can answer every move with that cell's partner, and so win. The computer may win in another way.";
    return {
      shapes: [
        rulers(
          rows.map((_, row) => places[row * columns].at[1]),
          places.slice(0, columns).map(({ at }) => at[0]),
        ),
        places.map(({ at }) => square("cell", at, step / 2 - 2)),
        matching,
        pieces,
        options,
        arrows,
      ].flat(),
      places,
      hasRows: true,
      radius: 0.34 * step,
      reach: step / 2,
      reason:
        mover === null
          ? "No piece of the loser's stands next to the blank."
          : `The blank never returns to a cell. The shaded pairs are a largest matching of the cells that it could still pass. ${verdict}`,
      turn: "Pick a circled piece.",
    };
  },
};

/**
 * A head that shows which way the blank has gone.
 * @type {(from: Pair, to: Pair) => SVGElement}
 */
function arrow(from, to) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const transform = `translate(${between(from, to, 0.5)}) rotate(${degrees})`;
  return element("path", { class: "trail", d: "M-4 -8L4 0L-4 8", transform });
}
