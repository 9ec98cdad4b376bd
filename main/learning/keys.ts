export { KeyIndex } from "../recipes/crf/key-index.ts";
export const NO_KEY = 0;

/** Model files hold these hashes, so a change here needs a new model format. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

export function hashOf(text: string, seed: number, start = 0, end = text.length): number {
  let hash = Math.imul(seed, 0x9e3779b9);
  for (let i = start; i < end; i++) hash = mix(hash, text.charCodeAt(i));
  return hash || 1;
}
