// Runs the crate off the page's thread, so that no search freezes the page.

import init, { Session } from "./playground.js";

/** @import { Question } from "./types.js" */

const isLoaded = init().then(
  () => true,
  () => false,
);
/** @type {{ setup: string, session: Session } | undefined} */
let current;

/** @param {Question} question */
function answer({ setup, moves, about }) {
  if (current?.setup !== setup) {
    const session = new Session(setup);
    current?.session.free();
    current = { setup, session };
  }
  const line = Uint32Array.from(moves);
  if (about === "ratings") return JSON.parse(current.session.analyze(line));
  return "at" in about
    ? JSON.parse(current.session.view(line, about.at, Uint32Array.from(about.record)))
    : current.session.choose(line, about.level, about.seed);
}

onmessage = async (/** @type {MessageEvent<Question>} */ event) => {
  try {
    postMessage((await isLoaded) ? { value: answer(event.data) } : null);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
