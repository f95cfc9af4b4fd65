// The graphs to pick from, and a drawn one, with a point for each vertex.

import { around } from "./svg.js";

/** @import { Drawing, Option, Pair, State } from "./types.js" */
/** @typedef {{ points: Pair[], edges: Pair[] }} Graph */

export const DRAWN = "drawn";
/** The side of the lattice on which a graph is drawn. */
export const SIDE = 6;
export const MAX_EDGES = 70;
/** @type {Pair} */
const CENTER = [300, 300];

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
/** @type {(n: number, radius: number) => Pair[]} */
const circle = (n, radius) => range(0, n - 1).map((at) => around(CENTER, radius, at / n));
/** @type {(n: number, areJoined: (u: number, v: number) => boolean) => Pair[]} */
const pairs = (n, areJoined) =>
  range(0, n * n - 1)
    .map((at) => /** @type {Pair} */ ([Math.floor(at / n), at % n]))
    .filter(([u, v]) => u < v && areJoined(u, v));
/** @type {(gap: number, step: number, n: number) => boolean} */
const isStep = (gap, step, n) => gap === step || gap === n - step;

/** @type {(spot: number, side: number) => Pair} */
export const latticePoint = (spot, side) => [
  55 + (490 * (spot % side)) / (side - 1),
  55 + (490 * Math.floor(spot / side)) / (side - 1),
];

/** @type {Record<string, { name: string, sizes: number[], usual: number, build: (n: number) => Graph }>} */
export const SHAPES = {
  row: {
    name: "Row",
    sizes: range(3, 14),
    usual: 11,
    build: (n) => ({
      points: range(0, n - 1).map((at) => around([300, 320], 245, (0.76 * at) / (n - 1) - 0.38)),
      edges: pairs(n, (u, v) => v === u + 1),
    }),
  },
  ring: {
    name: "Ring",
    sizes: range(3, 16),
    usual: 9,
    build: (n) => ({ points: circle(n, 245), edges: pairs(n, (u, v) => isStep(v - u, 1, n)) }),
  },
  wheel: {
    name: "Wheel",
    sizes: range(3, 12),
    usual: 7,
    build: (n) => ({
      points: [...circle(n, 245), CENTER],
      edges: pairs(n + 1, (u, v) => v === n || isStep(v - u, 1, n)),
    }),
  },
  grid: {
    name: "Grid",
    sizes: range(2, 6),
    usual: 5,
    build: (n) => ({
      points: range(0, n * n - 1).map((spot) => latticePoint(spot, n)),
      edges: pairs(n * n, (u, v) => v === u + n || (v === u + 1 && v % n > 0)),
    }),
  },
  petersen: {
    name: "Petersen",
    sizes: range(5, 8),
    usual: 5,
    build: (n) => ({
      points: [...circle(n, 258), ...circle(n, 120 + 5 * n)],
      edges: pairs(2 * n, (u, v) =>
        u < n && v >= n ? v === u + n : isStep(v - u, v < n ? 1 : 2, n),
      ),
    }),
  },
  complete: {
    name: "Complete",
    sizes: range(3, 7),
    usual: 5,
    build: (n) => ({ points: circle(n, 245), edges: pairs(n, () => true) }),
  },
};

/**
 * @param {State} state
 * @returns {Graph}
 */
export function graphOf({ shape, size, spots, edges }) {
  if (shape !== DRAWN) return SHAPES[shape].build(size);
  return { points: spots.map((spot) => latticePoint(spot, SIDE)), edges };
}

/**
 * The graph for the Rust side.
 * @param {State} state
 */
export function plainGraph(state) {
  const { points, edges } = graphOf(state);
  return { vertices: points.length, edges };
}

/**
 * @param {State} state
 * @returns {Option[]}
 */
export function graphOptions({ shape, spots }) {
  /** @type {Option["values"]} */
  const values = Object.entries(SHAPES).map(([key, { name }]) => [key, name]);
  if (spots.length > 0) values.push([DRAWN, "Your drawing"]);
  /** @type {Option} */
  const choice = { key: "shape", label: "Graph", values };
  return Object.hasOwn(SHAPES, shape) ? [choice, sizeOption(SHAPES[shape].sizes)] : [choice];
}

/** @type {(sizes: number[]) => Option} */
export const sizeOption = (sizes) => ({
  key: "size",
  label: "Size",
  values: sizes.map((size) => [size, `${size}`]),
});

/**
 * Throws unless the editor could have made this drawing.
 * @param {Drawing} drawing
 * @param {number} least The vertices that it must have.
 */
export function checkDrawing({ spots, edges }, least) {
  const names = edges.map(([u, v]) => (u < v && v < spots.length ? `${u}-${v}` : ""));
  const isSound =
    new Set(spots.filter((spot) => spot < SIDE * SIDE)).size === spots.length &&
    new Set(names.filter(Boolean)).size === edges.length;
  if (!isSound || spots.length < least || edges.length > MAX_EDGES)
    throw new Error("its graph is damaged");
  return { spots, edges };
}
