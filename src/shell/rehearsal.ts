/**
 * Some play that nobody sees. A browser compiles a function well only once it has run some hundreds of times, and most of
 * a frame's run once, so without one the first seconds of play would be its slowest. It yields wherever it may pause.
 */
export type Rehearsal = Generator<undefined>;

/** Milliseconds between pauses: little enough that a frame which has to wait is still on time. */
const SPELL = 3;

/** Plays one to its end, and lets frames and input in at each pause. */
export async function playAside(rehearsal: Rehearsal): Promise<void> {
  let pauseAt = 0;
  while (!rehearsal.next().done) {
    if (performance.now() < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pauseAt = performance.now() + SPELL;
  }
  performance.mark('rehearsed');
}
