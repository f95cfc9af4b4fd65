// The board's shapes. It is 600 units square within a margin, and style.css gives each class its look.

/** @import { Pair } from "./types.js" */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(look: string, ...children: SVGElement[]) => SVGElement} */
export const group = (look, ...children) => element("g", { class: look }, ...children);

/** @type {(look: string, at: Pair, radius: number) => SVGElement} */
export const disc = (look, [cx, cy], r) => element("circle", { class: look, cx, cy, r });

/** @type {(look: string, at: Pair, reach: number) => SVGElement} */
export const square = (look, [x, y], reach) =>
  element("rect", {
    class: look,
    x: x - reach,
    y: y - reach,
    width: 2 * reach,
    height: 2 * reach,
    rx: reach / 5,
  });

/** @type {(look: string, d: string) => SVGElement} */
export const path = (look, d) => element("path", { class: look, d });

/** @type {(look: string, at: Pair, words: string | number) => SVGElement} */
export const text = (look, [x, y], words) => element("text", { class: look, x, y }, String(words));

/** @type {(from: Pair, to: Pair) => string} */
export const segment = (from, to) => `M${from}L${to}`;

/** @type {(at: Pair, dx: number, dy: number) => Pair} */
export const moved = ([x, y], dx, dy) => [x + dx, y + dy];

/** @type {(a: Pair, b: Pair) => number} */
export const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);

/** @type {(from: Pair, to: Pair, share: number) => Pair} */
export const between = ([ax, ay], [bx, by], share) => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

/**
 * Clockwise from the top.
 * @type {(center: Pair, radius: number, turns: number) => Pair}
 */
export const around = (center, radius, turns) =>
  moved(center, radius * Math.sin(2 * Math.PI * turns), -radius * Math.cos(2 * Math.PI * turns));

/**
 * A few characters on a plate.
 * @type {(at: Pair, words: string) => SVGElement}
 */
export function chip(at, words) {
  const [width, [x, y]] = [14 + 12 * words.length, at];
  const plate = element("rect", {
    class: "chip",
    x: x - width / 2,
    y: y - 13,
    width,
    height: 26,
    rx: 13,
  });
  return group("", plate, text("", at, words));
}

/**
 * Shades each part in a look of its own. Its outline shows it to pass over another, and not into it.
 * @param {{ points: Pair[], lines: string[] }[]} parts
 * @param {number} width
 */
export function shadedParts(parts, width) {
  return parts.map(({ points, lines }, at) => {
    const d = [...points.map((point) => segment(point, point)), ...lines].join("");
    /** @type {(look: string, width: number) => SVGElement} */
    const band = (look, width) => element("path", { class: look, d, "stroke-width": width });
    return group("part", band("part-outline", width + 4), band(`part-${at % 4}`, width));
  });
}

/**
 * Numbers a board's rows from 1 on its left, and its columns on top.
 * @param {number[]} ys
 * @param {number[]} xs
 */
export function rulers(ys, xs) {
  return [
    ...ys.map((y, row) => text("ruler", [-8, y], row + 1)),
    ...xs.map((x, column) => text("ruler", [x, -8], column + 1)),
  ];
}
