import { RADIUS, edgePlaces, numbered, vertexPlaces } from "../layout.js";
import { graphOf, graphOptions, plainGraph, range } from "../shapes.js";
import { disc, group, moved, path, square, text } from "../svg.js";

/** @import { Game } from "../types.js" */

/**
 * @typedef {object} ChaseFacts
 * @property {number[]} cops
 * @property {number | null} robber
 * @property {number | null} nextCop
 * @property {number} round
 * @property {number | null} captureTime
 * @property {(number | null)[]} times
 */

const LETTERS = "ABC";

/** @type {Game<ChaseFacts>} */
export const cops = {
  name: "Cops and robbers",
  rules:
    "The cops are placed and then the robber, and in that order each steps along an edge or stays. The cops win by meeting the robber, who escapes if they cannot force that once ten rounds have passed.",
  sides: ["Cops", "Robber"],
  defaults: { shape: "petersen", size: 5, cops: 3 },
  keys: ["shape", "size", "cops"],
  options: (state) => [
    ...graphOptions(state),
    {
      key: "cops",
      label: "Cops",
      values: range(1, LETTERS.length).map((count) => [count, `${count}`]),
    },
  ],
  setup: (state) => ({ graph: plainGraph(state), cops: state.cops }),

  scene(state, { facts, legal, mover }, why) {
    const [graph, { robber, nextCop, captureTime }] = [graphOf(state), facts];
    const { points } = graph;
    const pieces = [...new Set(facts.cops)].map((vertex) => {
      const letters = facts.cops.map((at, cop) => (at === vertex ? LETTERS[cop] : "")).join("");
      // A cop who has caught the robber stands a little aside, so that both can be seen.
      const at = vertex === robber ? moved(points[vertex], -32, -28) : points[vertex];
      return group("cop", square("blue", at, RADIUS + 2), text("light", at, letters));
    });
    if (robber !== null) {
      const diamond = square("red", points[robber], RADIUS + 1);
      diamond.setAttribute("transform", `rotate(45 ${points[robber]})`);
      pieces.unshift(group("robber", diamond, text("light", points[robber], "R")));
    }
    const from = nextCop === null ? robber : facts.cops[nextCop];
    const moving =
      legal.length > 0 && typeof from === "number"
        ? [disc("latest", points[from], RADIUS + 17)]
        : [];
    const places = vertexPlaces(graph).map((place, vertex) => ({
      ...place,
      label: why ? `${facts.times[legal.indexOf(vertex)] ?? "∞"}` : undefined,
    }));
    const ending =
      captureTime === null
        ? "The robber has lasted ten rounds, and would have a safe step in every further one."
        : "A cop stands on the robber's vertex.";
    const piece = nextCop === null ? "the robber" : `cop ${LETTERS[nextCop]}`;
    const now =
      captureTime === null
        ? "With best play, the robber always has a safe step."
        : `Rounds left with best play: ${captureTime}.`;
    return {
      shapes: [
        ...moving,
        ...edgePlaces(graph).map(({ line }) => path("edge", line)),
        ...legal.map((to) => disc("option", points[to], RADIUS + 9)),
        ...points.map((at, vertex) => numbered(at, vertex)),
        ...pieces,
      ],
      places,
      radius: RADIUS + 6,
      reach: 34,
      reason:
        mover === null
          ? ending
          : `Every position is solved backwards from the captures. The number at each move is the rounds that the cops then still need, and ∞ is an escape. ${now}`,
      turn:
        robber === null
          ? `Place ${piece}.`
          : `Round ${facts.round + 1}: move ${piece}, or pick it to stay.`,
    };
  },
};
