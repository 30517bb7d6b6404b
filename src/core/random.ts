/** The generator's whole state: one 32-bit integer, kept inside a game's state so that it is copied and hashed too. */
export interface Chance {
  seed: number;
}

/** The next number in [0, 1): a Weyl sequence, scrambled by two rounds of multiply and shift. */
export function random(chance: Chance): number {
  chance.seed = (chance.seed + 0x9e3779b9) | 0;
  let bits = Math.imul(chance.seed ^ (chance.seed >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 0x100000000;
}

/** A whole number from `low` to `high`, both included. */
export const randomBetween = (chance: Chance, low: number, high: number): number =>
  low + Math.floor(random(chance) * (high - low + 1));

export function pickByWeight<T extends { weight: number }>(chance: Chance, options: readonly T[]): T | undefined {
  let left = random(chance) * options.reduce((sum, option) => sum + option.weight, 0);
  return options.find((option) => {
    left -= option.weight;
    return left < 0;
  });
}
