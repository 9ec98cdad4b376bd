import { Random } from "../../main/learning/random.ts";

const WORDS = {
  D: ["feber", "hosta", "astma", "migrän", "diabetes", "yrsel", "eksem"],
  M: ["alvedon", "insulin", "kortison", "waran", "penicillin"],
  B: ["knät", "magen", "halsen", "ryggen", "armen"],
};
const FRAMES = [
  "Patienten har (D) och får [M] sedan N dagar .",
  "Ont i {B} sedan N veckor , ingen (D) .",
  "Vi sätter in [M] mot (D) , åter om N dagar .",
  "Undersökning av {B} visar inget efter N dagar med [M] .",
];

/** Synthetic Swedish sentences in bracket markup, one a line. */
export function bracketLines(count: number, seed: number): string {
  const random = new Random(seed);
  const pick = <Item>(items: Item[]): Item => items[random.below(items.length)];
  const sentence = (): string =>
    pick(FRAMES)
      .replaceAll(/\b[DMB]\b/g, (kind) => pick(WORDS[kind as keyof typeof WORDS]))
      .replace(/\bN\b/, String(seed * 1000 + random.below(1000)));
  return Array.from({ length: count }, sentence).join("\n");
}
