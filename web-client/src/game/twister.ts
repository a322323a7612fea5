const SIZE = 624;

/** The Mersenne Twister, seeded and read as Python's `random.Random(seed).random` does it. */
export function pythonRandom(seed: bigint): () => number {
  const state = new Uint32Array(SIZE);
  const word = (index: number) => state[index % SIZE] as number;
  const stirred = (index: number, factor: number) =>
    Math.imul(word(index - 1) ^ (word(index - 1) >>> 30), factor);

  state[0] = 19650218;
  for (let index = 1; index < SIZE; index++) state[index] = stirred(index, 1812433253) + index;

  const key: number[] = [];
  for (let rest = seed; rest; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  let at = 1;
  const mix = (factor: number, addend: number) => {
    state[at] = (word(at) ^ stirred(at, factor)) + addend;
    if (++at === SIZE) {
      state[0] = word(SIZE - 1);
      at = 1;
    }
  };
  for (let step = 0; step < SIZE; step++)
    mix(1664525, (key[step % key.length] as number) + (step % key.length));
  for (let step = 1; step < SIZE; step++) mix(1566083941, -at);
  state[0] = 0x80000000;

  let next = 0;
  const bits = () => {
    const joined = (word(next) & 0x80000000) | (word(next + 1) & 0x7fffffff);
    let value = word(next + 397) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[next++ % SIZE] = value;
    value ^= value >>> 11;
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    return value ^ (value >>> 18);
  };
  return () => ((bits() >>> 5) * 2 ** 26 + (bits() >>> 6)) / 2 ** 53;
}
