// The certificate of the switching game, for a graph or a Bridg-It board.

import { chip, path, shadedParts } from "../svg.js";

/** @import { Pair } from "../types.js" */

/**
 * @typedef {object} ColoringFacts
 * @property {Pair[]} cells
 * @property {[number[], number[]]} forests Their free edges.
 * @property {{ vertices: number[], edges: number[] }[]} parts
 * @property {number[]} crossing
 */

/**
 * What lies under the edges, on them, and on top of all.
 * @param {ColoringFacts} facts
 * @param {{ at: Pair, line: string }[]} edges
 * @param {(vertex: number) => Pair[]} pointsOf A shore has several.
 * @param {number} width Of a part's shade.
 */
export function proofShapes({ forests, parts, crossing }, edges, pointsOf, width) {
  const shades = parts.map((part) => ({
    points: part.vertices.flatMap(pointsOf),
    lines: [
      ...part.vertices.map((vertex) => `M${pointsOf(vertex).join("L")}`),
      ...part.edges.map((edge) => edges[edge].line),
    ],
  }));
  /** @type {(look: string, some: number[]) => SVGElement[]} */
  const lines = (look, some) => some.map((edge) => path(look, edges[edge].line));
  const [a, b] = forests;
  const weak = a.length + b.length > 0 ? [] : crossing;
  return {
    under: shadedParts(shades, width),
    on: [
      ...lines("weak", weak),
      ...lines("weak-core", weak),
      ...lines("gap", b),
      ...lines("forest-a", a),
      ...lines("forest-b", b),
    ],
    over: [...new Set([...a, ...b])].map((edge) =>
      chip(edges[edge].at, (a.includes(edge) ? "A" : "") + (b.includes(edge) ? "B" : "")),
    ),
  };
}

/**
 * @param {import("../types.js").View<ColoringFacts>} view
 * @param {string} goal What Blue must join.
 */
export function proofWords({ facts: { forests, parts, crossing }, mover }, goal) {
  if (mover === null) {
    return parts.length === 0
      ? `Blue's edges join ${goal}.`
      : `Red has cut so many edges that even all the others would not join ${goal}.`;
  }
  const others = "That is one way to win. A hint or the computer may take another.";
  if (parts.length === 0) {
    const isShared = forests[0].some((edge) => forests[1].includes(edge));
    return `Blue has two trees, A (solid) and B (dotted), that each join ${goal}, with the help of the blue edges. When Red cuts one, Blue can mend it with an edge of the other.${isShared ? " One edge is in both, and this plan takes it first." : ""} ${others}`;
  }
  const split = `Take each of the ${parts.length} shaded parts as one vertex.`;
  return forests.flat().length > 0
    ? `${split} The free edges between them form two forests, A (solid) and B (dotted), and A does not join ${goal}. Red can answer every move so that this stays true. ${others}`
    : `${split} Blue would need ${2 * parts.length - 2} free edges between them for two trees, and has ${crossing.length}, drawn double.`;
}
