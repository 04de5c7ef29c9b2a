// A session's call waits for the step of a sync that is under way, so a slow machine takes smaller ones.

const MOST_MESSAGES = 17;
const MOST_BYTES = 2 ** 18;
const STEP_MILLISECONDS = 12;
/** Below this share, most of a step would be its commit. */
const LEAST_SHARE = 0.3;

export class Pace {
  #share = 1;

  /** How many messages of these sizes, from the first, make the next step. Always at least one. */
  take(sizes: readonly number[]): number {
    let bytes = 0;
    const over = sizes.findIndex(
      (size, at) => (bytes += size) > MOST_BYTES * this.#share || at >= MOST_MESSAGES * this.#share,
    );
    return over < 0 ? sizes.length : Math.max(1, over);
  }

  /** It moves a little at a time, since one slow step may be one large message. */
  took(milliseconds: number): void {
    const share = this.#share * (milliseconds > STEP_MILLISECONDS ? 0.95 : 1.05);
    this.#share = Math.min(1, Math.max(LEAST_SHARE, share));
  }
}
