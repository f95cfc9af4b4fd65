import { range, sizeOption } from "../shapes.js";
import { around, disc, moved, path, segment, square, text } from "../svg.js";

/** @import { Game, Pair, Place } from "../types.js" */

/** @type {Game<{ names: string[], red: number[], blue: number[], chain: number[] }>} */
export const hex = {
  name: "Hex",
  rules:
    "Take turns to put a stone on a free cell. Red wins with a chain of square stones from top to bottom, and Blue with a chain of round ones from left to right.",
  sides: ["Red", "Blue"],
  guesses: true,
  defaults: { size: 7 },
  keys: ["size", "swap"],
  options: () => [
    sizeOption(range(3, 11)),
    { key: "swap", label: "Swap rule", values: [...["Off", "On"].entries()] },
  ],
  setup: ({ size, swap }) => ({ size, swap: swap === 1 }),

  scene({ size, moves, at }, { facts: { names, red, blue, chain }, legal, mover, winner }) {
    // On a narrow screen the columns stand upright, which makes the cells far larger.
    const isUpright = size > 5 && matchMedia("(max-width: 599px)").matches;
    const step = isUpright ? 590 / (0.866 * size + 1) : 590 / (1.5 * size + 0.6);
    const height = isUpright ? step * (1.5 * size + 0.7) : 600;
    /** @type {(row: number, column: number) => Pair} */
    const point = (row, column) => {
      const [down, across] = [row - (size - 1) / 2, column - (size - 1) / 2];
      const [x, y] = isUpright
        ? [across * Math.sqrt(0.75), down + across / 2]
        : [across + down / 2, down * Math.sqrt(0.75)];
      return [306 + step * x, height / 2 + step * y];
    };
    /** @type {Place[]} */
    const cells = names.map((name, cell) => ({
      at: point(Math.floor(cell / size), cell % size),
      name,
    }));
    // The move after the cells is the swap. It is picked on the first stone, and mirrors that.
    const [maySwap, opening] = [legal.includes(cells.length), moves[0] ?? 0];
    const stone = maySwap ? cells[opening].at : point(opening % size, Math.floor(opening / size));
    const places = [...cells, { at: stone, name: "swap", reach: step / 2 }];
    const corners = (/** @type {Pair} */ center) =>
      range(0, 5).map((corner) =>
        around(center, step / Math.sqrt(3), (corner + Number(isUpright) / 2) / 6),
      );
    const shores = [-0.85, size - 0.15].flatMap((side) => [
      path("wall", segment(point(side, 0), point(side, size - 1))),
      path("secured", segment(point(0, side), point(size - 1, side))),
    ]);
    const rulers = range(0, size - 1).flatMap((line) => [
      text("ruler", moved(point(line, -0.85), -20, 4), line + 1),
      text("ruler", moved(point(-0.85, line), 0, -20), names[line][0]),
    ]);
    const stones = [
      ...red.map((cell) => square("red", places[cell].at, 0.29 * step)),
      ...blue.map((cell) => disc("blue", places[cell].at, 0.34 * step)),
    ];
    const links = chain
      .slice(1)
      .map((cell, before) => path("chain", segment(places[chain[before]].at, places[cell].at)));
    const search =
      winner === null
        ? "The search has not found this position's winner yet. Until it does, hints and the computer's moves are guesses."
        : "The search has proved this position's winner, by an answer to every move that matters.";
    return {
      shapes: [
        cells.map(({ at }) => path("hexagon", `M${corners(at).join("L")}Z`)),
        at > 0 ? [disc("latest", places[moves[at - 1]].at, 0.48 * step)] : [],
        shores,
        rulers,
        stones,
        maySwap ? [disc("option", stone, 0.48 * step)] : [],
        links,
      ].flat(),
      places,
      height,
      hasRows: !isUpright,
      radius: 0,
      reach: step / 2,
      reason:
        mover === null
          ? "The marked chain joins the winner's two sides."
          : `A proof of Hex is too long to draw. ${search}`,
      turn: maySwap ? "Pick a free cell, or the stone to swap it." : "Pick a free cell.",
    };
  },
};
