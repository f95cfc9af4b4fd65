// Puts a scene on the board, with its marks, and lets a move be picked by touch, mouse or keyboard.

import { distanceToLine } from "./layout.js";
import { around, chip, disc, distance, element, moved, path, text } from "./svg.js";

/** @import { Pair, Scene } from "./types.js" */

/**
 * @typedef {object} Marks
 * @property {number[]} open The moves that can be picked.
 * @property {number[]} [good]
 * @property {number[]} [looks] Moves that are not proved to lose, the best looking first.
 * @property {number} [best]
 * @property {number} [mistake]
 */

/** @type {Record<string, Pair | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Where the keyboard last was. It stays near there when the board is drawn anew.
 * @type {Pair}
 */
let cursor = [300, 300];

/**
 * @param {HTMLElement} board
 * @param {Scene} scene
 * @param {Marks} marks
 * @param {(move: number) => void} pick
 */
export function drawBoard(board, scene, marks, pick) {
  const hadFocus = board.contains(document.activeElement);
  /** @type {(node: SVGElement, move: number) => SVGElement} */
  const picking = (node, move) => {
    if (!marks.open.includes(move)) return node;
    node.onclick = (event) => {
      const meant = node.matches(".mark") ? move : nearestEdge(board, scene, event, move);
      // The second click of a double click would make another move, for the next piece or player.
      if ((event.detail < 2 || scene.takesDoubleClicks) && marks.open.includes(meant)) pick(meant);
    };
    return node;
  };
  const targets = marks.open.map((move) => {
    const { at, name, line, reach } = scene.places[move];
    const rank = (marks.looks?.indexOf(move) ?? -1) + 1;
    const notes = [
      marks.good?.includes(move) && "good",
      rank > 0 && `choice ${rank}`,
      marks.best === move && "suggested",
    ];
    const label = [name, ...notes].filter(Boolean).join(", ");
    const attributes = {
      class: "target",
      role: "button",
      tabindex: -1,
      "aria-label": label,
      "data-move": move,
    };
    const node = picking(element("g", attributes, disc("", at, reach ?? scene.reach)), move);
    node.onfocus = () => {
      cursor = at;
      targets.forEach((target) => (target.node.tabIndex = target.node === node ? 0 : -1));
    };
    return { at, move, node, line, isInFront: line !== undefined || reach !== undefined };
  });
  // Left and Right go through all places in this order, so that none is out of the keyboard's reach.
  const [major, minor] = scene.hasRows ? [1, 0] : [0, 1];
  targets.sort(({ at: a }, { at: b }) => Math.round(a[major] - b[major]) || a[minor] - b[minor]);
  board.onkeydown = (event) => {
    const [way, isPick] = [ARROWS[event.key], event.key === "Enter" || event.key === " "];
    if ((!way && !isPick) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const place = targets.findIndex(({ node }) => node === event.target);
    if (place < 0) least(targets, ({ at }) => distance(at, cursor))?.node.focus();
    else if (!way) pick(targets[place].move);
    else if (way[0]) targets.at((place + way[0]) % targets.length)?.node.focus();
    else least(targets, ({ at }) => detour(targets[place].at, way, at))?.node.focus();
  };
  board.setAttribute("viewBox", `-24 -24 648 ${(scene.height ?? 600) + 48}`);
  board.replaceChildren(
    ...scene.shapes,
    ...(marks.looks ?? []).map((move, rank) =>
      disc("look", scene.places[move].at, scene.reach * (0.08 + 0.42 * 0.86 ** rank)),
    ),
    ...targets.filter(({ isInFront }) => !isInFront).map(({ node }) => node),
    ...targets.flatMap(({ line, move }) =>
      line ? [picking(path("target-line", line), move)] : [],
    ),
    ...targets.filter(({ isInFront }) => isInFront).map(({ node }) => node),
    ...badges(scene, marks).map(([node, move]) => {
      node.classList.add("mark");
      node.dataset.marks = `${move}`;
      return picking(node, move);
    }),
  );

  // While there is nothing to pick, the board itself holds the focus.
  const nearest = least(targets, ({ at }) => distance(at, cursor))?.node;
  board.tabIndex = -1;
  if (nearest) nearest.tabIndex = 0;
  if (hadFocus) (nearest ?? board).focus({ preventScroll: true });
}

/**
 * Edges cross, so a click on one means whichever passes the nearest, even if that is not free.
 * @param {HTMLElement} board
 * @param {Scene} scene
 * @param {MouseEvent} event
 * @param {number} move What was clicked.
 */
function nearestEdge(board, { places }, { clientX, clientY, detail }, move) {
  const toScreen = board instanceof SVGSVGElement && board.getScreenCTM();
  if (!places[move].dots || !toScreen || detail === 0) return move;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
  /** @param {number} edge */
  const gap = (edge) => {
    const { dots, at } = places[edge];
    // Where two cross, an edge's own handle decides.
    return dots ? distanceToLine([x, y], dots) - (distance([x, y], at) < 4 ? 4 : 0) : Infinity;
  };
  return least([...places.keys()], gap) ?? move;
}

/**
 * The marks, each with its move. They lie on top of all, and a click on one picks that move.
 * @param {Scene} scene
 * @param {Marks} marks
 * @returns {[SVGElement, number][]}
 */
function badges({ places, radius, reach }, { open, good = [], best, mistake }) {
  /** @type {(look: string, move: number, ...shapes: SVGElement[]) => [SVGElement, number]} */
  const badge = (look, move, ...shapes) => {
    const corner = moved(places[move].at, 0.8 * radius, -0.8 * radius);
    const transform = `translate(${corner}) scale(${Math.min(1, reach / 28)})`;
    return [element("g", { class: look, transform }, ...shapes), move];
  };
  /** @type {Pair} */
  const center = [0, 0];
  const points = Array.from({ length: 10 }, (_, at) => around(center, at % 2 ? 9 : 19, at / 10));
  /** @type {[SVGElement, number][]} */
  const all = open.flatMap((move) => {
    const { at, label } = places[move];
    return label === undefined ? [] : [[chip(moved(at, -18, 34), label), move]];
  });
  for (const move of good) {
    all.push(badge("tick-mark", move, disc("good", center, 13), path("tick", "M-6 0l4 5l8 -9")));
  }
  if (mistake !== undefined) {
    all.push(badge("mistake-mark", mistake, disc("black", center, 14), text("light", center, "?")));
  }
  if (best !== undefined) {
    all.push(badge("", best, element("polygon", { class: "star", points: points.join(" ") })));
  }
  return all;
}

/**
 * How badly `to` suits a step from `from` in this direction. Going aside counts extra.
 * @type {(from: Pair, way: Pair, to: Pair) => number}
 */
function detour([x, y], [dx, dy], [toX, toY]) {
  const [ahead, aside] = [(toX - x) * dx + (toY - y) * dy, (toX - x) * dy + (toY - y) * dx];
  return ahead > 1 ? ahead + 2 * Math.abs(aside) : Infinity;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} cost
 * @returns {Item | undefined} Nothing if all cost `Infinity`.
 */
function least(items, cost) {
  return items.filter((item) => cost(item) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
