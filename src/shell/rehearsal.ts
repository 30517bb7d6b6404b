/**
 * Some play that nobody sees. A browser compiles a function well only once it has run some hundreds of times, and most of
 * a frame's run once, so without one the first seconds of play would be its slowest. It yields every few ticks.
 */
export type Rehearsal = Generator<undefined>;

/** Plays one to its end, and lets frames and input in at each pause. */
export async function playAside(rehearsal: Rehearsal): Promise<void> {
  while (!rehearsal.next().done) await new Promise((resolve) => setTimeout(resolve));
}
