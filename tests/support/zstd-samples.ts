import { random } from '../../src/core/random.ts';
import { range } from './maps.ts';

/** Bytes in runs and repeats, as tile layers have them. More `variety` leaves less to copy and more to code. */
export function sampleBytes(length, variety, seed = 1) {
  const chance = { seed };
  const below = (limit) => Math.floor(random(chance) * random(chance) * limit);
  const bytes = [];
  while (bytes.length < length) {
    const distance = 1 + below(Math.min(bytes.length, 5000));
    if (below(variety) > 0 || distance > bytes.length) bytes.push(below(variety));
    else for (const _ of range(3 + below(below(9) > 3 ? 900 : 30))) bytes.push(bytes[bytes.length - distance]);
  }
  return Uint8Array.from(bytes.slice(0, length));
}

// Written by the reference `zstd` program.
export const PACKED_SAMPLES = [
  {
    length: 300,
    variety: 4,
    base64: `
      KLUv/QRYZQAAGAABAAIAFkAVCMACyJ1IqQ==`,
  },
  {
    length: 3000,
    variety: 12,
    base64: `
      KLUv/QRoXQYAgk8XiVVTIxEhuWMU1ftbVaVqZL0Zo63AINKEA18CcRfBsUjBSWNE2hT9obeoVwStRddeRgfQJNOTsFDjqQjopmXXtKoTMgZRmoGv
      A/Dcg1yttWHoumIRosB12XU9EYkCJAA/U4tzIk9ppoBnrgIFAJWkVnyGrYxDGJu56eKmxtBdVGEpZ0Jlex/KZXg8u23XwKgmhjvgaPIWsaWYg8Go
      GSleVLby1cuERwpBUICieP25CbZWCn0uQ12vao1T9E+8dHIXkwtYl0iv0wIxE5IL`,
  },
  {
    length: 600,
    variety: 200,
    base64: `
      KLUv/QRI1QoARBQPTQhNPy0ePXJ9ADU8LBkdK2VeFAJvADNvADNvGjeGTUgGPYMqGkUCWy0MdkEQFxwdEhgWIg0GFRIWSRU2BrIfHBkFJhJzky0W
      AAYoBQEEQrSUQE0CLwsNDVxDAIUAFxUtDHZXGQVrUnxEkBIjOw9cD0QAD5stpgVeTj9RLB6ed5ULgQ8RYgQlpQATOy00fRkOJwCYhwFwNQoFIxUt
      DxFiBGoEJSkbEjceLzR9GRgoDz48CmctlkkYNRIbCgMZiggGPBYFDYAipQ+LABwPogAUHliUdAgNbbovZkaODgANMxQBVmmCWS0qAgoFIxUgNAcD
      DT44cAAFW0YjPwg7HWQmHBqNiREWFlQBJgkUDyFTLixWamskDjsBUQBpB7IgAm9ZR0IQLUgpFxQvLX4oAGRnCUMpYwM9ICkrBhEcARMWd00NRR8G
      ALvtJ/ALPYOWDPHkMMDtaFtRAokvP1g=`,
  },
];
