// Drawing a graph on a lattice of dots.

import { RADIUS, edgePlaces, numbered } from "./layout.js";
import { MAX_EDGES, SIDE, latticePoint, range } from "./shapes.js";
import { disc, path } from "./svg.js";

/** @import { Pair, Place, Scene } from "./types.js" */
/** @typedef {import("./types.js").Drawing & { chosen?: number }} Drawing */

/** The places are the dots of the lattice, and then the edges. */
const DOTS = SIDE * SIDE;

/**
 * A dot becomes a vertex, and an edge is erased. A vertex is chosen, or is joined to the chosen one, or
 * parted from it.
 * @param {Drawing} drawing
 * @param {number} spot
 * @returns {Drawing}
 */
export function touched({ spots, edges, chosen }, spot) {
  if (spot >= DOTS) return { spots, edges: edges.toSpliced(spot - DOTS, 1) };
  const isNew = !spots.includes(spot);
  if (isNew) spots = [...spots, spot];
  const vertex = spots.indexOf(spot);
  if (chosen === undefined) return { spots, edges, chosen: isNew ? undefined : vertex };
  const [u, v] = [Math.min(vertex, chosen), Math.max(vertex, chosen)];
  const others = edges.filter((edge) => edge[0] !== u || edge[1] !== v);
  const joins = u !== v && others.length === edges.length && edges.length < MAX_EDGES;
  return { spots, edges: joins ? [...edges, [u, v]] : others };
}

/**
 * @param {Drawing} drawing
 * @returns {Drawing}
 */
export function withoutChosen({ spots, edges, chosen = spots.length }) {
  /** @param {number} vertex */
  const closed = (vertex) => (vertex > chosen ? vertex - 1 : vertex);
  return {
    spots: spots.filter((_, vertex) => vertex !== chosen),
    edges: edges.filter((edge) => !edge.includes(chosen)).map(([u, v]) => [closed(u), closed(v)]),
  };
}

/**
 * @param {Drawing} drawing
 * @returns {Scene}
 */
export function editorScene({ spots, edges, chosen }) {
  const points = spots.map((spot) => latticePoint(spot, SIDE));
  const lines = edgePlaces({ points, edges });
  /** @type {Place[]} */
  const dots = range(0, DOTS - 1).map((spot) => {
    const what = spots.includes(spot) ? `vertex ${spots.indexOf(spot) + 1}` : "dot";
    const name = `${what} in row ${Math.floor(spot / SIDE) + 1}, column ${(spot % SIDE) + 1}`;
    return { at: latticePoint(spot, SIDE), name, reach: spots.includes(spot) ? 30 : undefined };
  });
  const places = [...dots, ...lines.map((line) => ({ ...line, reach: 12 }))];
  const shapes = [
    ...dots.map(({ at }) => disc("spot", at, 5)),
    ...lines.map(({ line }) => path("edge", line)),
    ...(chosen === undefined ? [] : [disc("option", points[chosen], RADIUS + 9)]),
    ...points.map((at, vertex) => numbered(at, vertex, vertex === chosen ? "selected" : "")),
  ];
  let turn = "Pick a dot to add a vertex, a vertex to join, or an edge to erase.";
  if (chosen !== undefined) turn = `Pick where the edge from ${chosen + 1} ends.`;
  if (edges.length === MAX_EDGES) turn = `${MAX_EDGES} edges are the most. Pick one to erase it.`;
  const lonely = spots.findIndex((_, vertex) => !edges.flat().includes(vertex));
  if (lonely >= 0 && edges.length > 0) turn += ` Vertex ${lonely + 1} has no edge.`;
  return {
    shapes,
    places,
    hasRows: true,
    radius: RADIUS,
    takesDoubleClicks: true,
    reach: 44,
    reason: "",
    turn,
  };
}
