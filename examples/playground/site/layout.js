// Lays a graph's edges out so that each can be seen and touched.

import { between, disc, distance, group, moved, segment, text } from "./svg.js";

/** @import { Graph } from "./shapes.js" */
/** @import { Pair, Place } from "./types.js" */

export const RADIUS = 21;
/** Where along an edge its handle may stand, the best first. */
const SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78];

/**
 * Each edge's line and handle. An edge bends around a vertex in its way, and a handle keeps away from
 * other edges, so that two that cross in their middles do not share one.
 * @param {Graph} graph
 * @returns {(Place & { line: string })[]}
 */
export function edgePlaces({ points, edges }) {
  const curves = edges.map(([u, v]) => {
    const [from, to] = [points[u], points[v]];
    const straight = trace((share) => between(from, to, share));
    const isBlocked = points.some(
      (at, w) => w !== u && w !== v && nearest(at, straight) < RADIUS + 6,
    );
    const bend = isBlocked ? (45 + distance(from, to) / 10) / distance(from, to) : 0;
    const pull = moved(between(from, to, 0.5), (to[1] - from[1]) * bend, (from[0] - to[0]) * bend);
    /** @param {number} share */
    const along = (share) => between(between(from, pull, share), between(pull, to, share), share);
    return { along, dots: trace(along), line: bend ? `M${from}Q${pull} ${to}` : segment(from, to) };
  });
  /** @type {Pair[]} */
  const taken = [...points];
  return curves.map(({ along, line, dots }, edge) => {
    const others = curves.flatMap(({ dots }, other) => (other === edge ? [] : dots));
    /** @param {Pair} at */
    const room = (at) =>
      Math.round(Math.min(nearest(at, taken), 50) + Math.min(nearest(at, others), 25));
    const at = SHARES.map(along).reduce((best, next) => (room(next) > room(best) ? next : best));
    taken.push(at);
    return { at, line, dots, name: `edge ${edges[edge][0] + 1}–${edges[edge][1] + 1}` };
  });
}

/** @type {(along: (share: number) => Pair) => Pair[]} */
const trace = (along) => Array.from({ length: 41 }, (_, at) => along(at / 40));

/** @type {(at: Pair, others: Pair[]) => number} */
const nearest = (at, others) =>
  others.reduce((least, other) => Math.min(least, distance(at, other)), Infinity);

/**
 * How far a point lies from the line through these dots.
 * @type {(at: Pair, dots: Pair[]) => number}
 */
export function distanceToLine(at, dots) {
  const gaps = dots.slice(1).map((to, place) => {
    const from = dots[place];
    const along = (at[0] - from[0]) * (to[0] - from[0]) + (at[1] - from[1]) * (to[1] - from[1]);
    const share = Math.min(1, Math.max(0, along / distance(from, to) ** 2));
    return distance(at, between(from, to, share));
  });
  return Math.min(...gaps);
}

/** @type {(graph: Graph) => Place[]} */
export const vertexPlaces = ({ points }) =>
  points.map((at, vertex) => ({ at, name: `vertex ${vertex + 1}` }));

/** @type {(at: Pair, vertex: number, look?: string) => SVGElement} */
export const numbered = (at, vertex, look = "") =>
  group("", disc(`vertex ${look}`, at, RADIUS), text("", at, vertex + 1));
