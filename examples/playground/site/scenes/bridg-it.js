import { range, sizeOption } from "../shapes.js";
import { disc, moved, path, rulers, segment, square } from "../svg.js";
import { proofShapes, proofWords } from "./proof.js";

/** @import { Game, Pair } from "../types.js" */
/** @import { ColoringFacts } from "./proof.js" */

/** @type {Game<ColoringFacts>} */
export const bridgIt = {
  name: "Bridg-It",
  rules:
    "Take turns to build a bridge on a gray dot, between two posts of your own. Blue wins by joining the round posts from left to right, and Red by joining the square ones from top to bottom.",
  sides: ["Blue", "Red"],
  defaults: { size: 5 },
  keys: ["size"],
  options: () => [sizeOption(range(2, 8))],
  setup: ({ size }) => ({ size }),

  scene({ size, moves, at }, view, why) {
    const { facts, players, mover } = view;
    const [step, last] = [272 / size, 2 * size - 1];
    /** @type {(row: number, column: number) => Pair} */
    const point = (row, column) => [28 + step * (column + 1), 28 + step * (row + 1)];
    /** @type {(at: Pair, isLevel: boolean) => string} */
    const bridge = (at, isLevel) => {
      const [dx, dy] = isLevel ? [step, 0] : [0, step];
      return segment(moved(at, -dx, -dy), moved(at, dx, dy));
    };
    const edges = facts.cells.map(([row, column]) => {
      const [at, name] = [point(row, column), `row ${row + 1}, column ${column + 1}`];
      return { at, name, line: bridge(at, row % 2 === 0), wall: bridge(at, row % 2 === 1) };
    });
    /** @param {number} edge */
    const colorOf = (edge) =>
      /** @type {const} */ (["blue", "red"])[players[moves.slice(0, at).indexOf(edge)]];
    /**
     * Blue's posts. The first two vertices are the shores, and the others come row by row.
     * @param {number} vertex
     */
    const postsOf = (vertex) => {
      if (vertex < 2) return range(0, size - 1).map((row) => point(2 * row, vertex ? last : -1));
      return [
        point(2 * Math.floor((vertex - 2) / (size - 1)), 2 * ((vertex - 2) % (size - 1)) + 1),
      ];
    };
    const proof = why && mover !== null ? proofShapes(facts, edges, postsOf, 32) : undefined;
    const lines = range(0, last - 1).map((line) => point(line, line)[0]);

    const shores = [-1, last].flatMap((side) => [
      path("secured", segment(point(0, side), point(last - 1, side))),
      path("wall", segment(point(side, 0), point(side, last - 1))),
    ]);
    const bridges = edges.map(({ at, line, wall }, edge) => {
      if (!colorOf(edge)) return disc("spot", at, 5);
      return colorOf(edge) === "blue" ? path("secured", line) : path("wall", wall);
    });
    const posts = range(0, size - 1).flatMap((along) =>
      range(0, size).flatMap((across) => [
        disc("blue", point(2 * along, 2 * across - 1), 11),
        square("red", point(2 * across - 1, 2 * along), 10),
      ]),
    );
    const latest = at > 0 ? [disc("latest", edges[moves[at - 1]].at, 20)] : [];
    return {
      shapes: [
        rulers(lines, lines),
        proof?.under,
        latest,
        shores,
        bridges,
        proof?.on,
        posts,
        proof?.over,
      ].flatMap((some) => some ?? []),
      places: edges.map(({ at, name }) => ({ at, name })),
      hasRows: true,
      // The marks make room for the letters of the proof.
      radius: proof?.over.length ? 27 : 0,
      reach: 0.7 * step,
      reason: proofWords(view, "the left and right shores"),
      turn: "Pick a place for a bridge.",
    };
  },
};
