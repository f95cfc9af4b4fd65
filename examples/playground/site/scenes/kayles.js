import { RADIUS, edgePlaces, numbered, vertexPlaces } from "../layout.js";
import { graphOf, graphOptions, plainGraph } from "../shapes.js";
import { chip, disc, group, moved, path, shadedParts, text } from "../svg.js";

/** @import { Game } from "../types.js" */

/** @type {Game<{ nimber: number, parts: { vertices: number[], nimber: number }[] }>} */
export const kayles = {
  name: "Node Kayles",
  rules:
    "Take turns to take a vertex, which removes it and all its neighbors. Whoever cannot move loses.",
  sides: ["First", "Second"],
  defaults: { shape: "grid", size: 5 },
  keys: ["shape", "size"],
  options: graphOptions,
  setup: (state) => ({ graph: plainGraph(state) }),

  scene(state, { facts: { nimber, parts }, legal, players, mover }, why) {
    const [graph, played] = [graphOf(state), state.moves.slice(0, state.at)];
    const { points } = graph;
    const lines = edgePlaces(graph).map(({ line }, edge) => ({
      line,
      isLeft: graph.edges[edge].every((end) => legal.includes(end)),
    }));
    const shades = parts.map(({ vertices }) => ({
      points: vertices.map((vertex) => points[vertex]),
      lines: lines
        .filter(({ isLeft }, edge) => isLeft && vertices.includes(graph.edges[edge][0]))
        .map(({ line }) => line),
    }));
    const vertices = points.map((at, vertex) => {
      const taker = players[played.indexOf(vertex)];
      if (taker === undefined)
        return group(legal.includes(vertex) ? "" : "gone", numbered(at, vertex));
      return group(
        "",
        disc(["blue", "red"][taker], at, RADIUS),
        text("light", at, ["I", "II"][taker]),
      );
    });
    const labels = parts.map((part) =>
      chip(moved(points[Math.min(...part.vertices)], -14, 34), `∗${part.nimber}`),
    );
    const sum = parts.map((part) => `∗${part.nimber}`).join(" + ");
    return {
      shapes: [
        ...(why ? shadedParts(shades, 70) : []),
        ...played.slice(-1).map((vertex) => disc("latest", points[vertex], RADIUS + 9)),
        ...lines.map(({ line, isLeft }) => path(isLeft ? "edge" : "edge gone", line)),
        ...vertices,
        ...(why ? labels : []),
      ],
      places: vertexPlaces(graph),
      radius: RADIUS + 6,
      reach: 34,
      reason:
        mover === null
          ? "No vertex is left, so whoever took the last one has won."
          : `Each shaded part plays like a Nim heap, whose size is its nimber, and nimbers add in binary without carries. ${sum} makes ∗${nimber}. The mover ${nimber ? "can win by leaving ∗0" : "loses at ∗0, against best play"}.`,
      turn: "Pick a vertex.",
    };
  },
};
