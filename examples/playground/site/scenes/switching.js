import { RADIUS, edgePlaces, numbered } from "../layout.js";
import { graphOf, graphOptions, plainGraph } from "../shapes.js";
import { disc, distance, moved, path } from "../svg.js";
import { proofShapes, proofWords } from "./proof.js";

/** @import { Game, State } from "../types.js" */
/** @import { ColoringFacts } from "./proof.js" */

/**
 * All vertices, or the first and the one that lies farthest from it.
 * @param {State} state
 */
function terminalsOf(state) {
  const { points } = graphOf(state);
  const gaps = points.map((at) => Math.round(distance(at, points[0])));
  return state.join ? [0, gaps.indexOf(Math.max(...gaps))] : [...points.keys()];
}

/** @type {Game<ColoringFacts>} */
export const switching = {
  name: "Switching",
  rules:
    "Red cuts an edge, and then Blue secures one for good. Blue wins by joining all the ringed vertices with secured edges, and Red by cutting them apart.",
  sides: ["Red", "Blue"],
  defaults: { shape: "wheel", size: 7, side: 1 },
  keys: ["shape", "size", "join"],
  options: (state) => [
    ...graphOptions(state),
    {
      key: "join",
      label: "Blue must join",
      values: [...["All vertices", "Two vertices"].entries()],
    },
  ],
  setup: (state) => ({ graph: plainGraph(state), terminals: terminalsOf(state) }),

  scene(state, view, why) {
    const { facts, players, mover } = view;
    const [graph, played] = [graphOf(state), state.moves.slice(0, state.at)];
    const places = edgePlaces(graph);
    /** @param {number} edge */
    const colorOf = (edge) => /** @type {const} */ (["red", "blue"])[players[played.indexOf(edge)]];
    const proof =
      why && mover !== null
        ? proofShapes(facts, places, (at) => [graph.points[at]], 84)
        : undefined;
    const edges = places.flatMap(({ at, line }, edge) => {
      if (!colorOf(edge)) return [path("edge", line), disc("spot", at, 7)];
      if (colorOf(edge) === "blue") return [path("secured", line)];
      return [path("cut", line), path("cross", `M${moved(at, -9, -9)}l18 18m0 -18l-18 18`)];
    });
    const rings = terminalsOf(state).map((vertex) =>
      disc("terminal", graph.points[vertex], RADIUS + 7),
    );
    const vertices = graph.points.map((at, vertex) => numbered(at, vertex));
    const latest = played.slice(-1).map((edge) => disc("latest", places[edge].at, 20));
    return {
      shapes: [proof?.under, latest, edges, proof?.on, rings, vertices, proof?.over].flatMap(
        (some) => some ?? [],
      ),
      places,
      // The marks make room for the letters of the proof.
      radius: proof?.over.length ? 28 : 0,
      reach: 26,
      reason: proofWords(view, "the ringed vertices"),
      turn: mover === 0 ? "Pick an edge to cut." : "Pick an edge to secure.",
    };
  },
};
