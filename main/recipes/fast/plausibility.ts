import type { Random } from "../../learning/random.ts";

export interface Word {
  /** Names of what is known of it, such as its last letters. */
  traits: string[];
  /** From its contexts, of length 1. */
  vector: Float32Array;
  /** What the term list says: a category's index, or the number of categories for none. */
  label: number;
}

const PASSES = 4;
const RATE = 0.03;
/** Puts a vector's numbers on a par with the traits. */
const VECTOR_WEIGHT = 4;

/**
 * How well a word fits each label, going by the words that are used and end as it does: a logistic
 * regression over the vocabulary. It cannot tell one word from its likes, so it cannot learn the
 * list by heart; that lets it doubt a listed word and believe in an unlisted one.
 */
export function plausibility(
  words: Word[],
  labels: number,
  random: Random,
): (word: Word) => Float64Array {
  const traitWeights = new Map<string, Float32Array>();
  const vectorWeights = new Float32Array(labels * (words[0]?.vector.length ?? 0));
  const weightsOf = (trait: string): Float32Array =>
    traitWeights.get(trait) ?? traitWeights.set(trait, new Float32Array(labels)).get(trait)!;

  function probabilities({ traits, vector }: Word): Float64Array {
    const scores = new Float64Array(labels);
    for (const trait of traits)
      traitWeights.get(trait)?.forEach((weight, label) => (scores[label] += weight));
    for (let i = 0; i < vectorWeights.length; i++) {
      scores[i % labels] += VECTOR_WEIGHT * vectorWeights[i] * vector[Math.floor(i / labels)];
    }
    const highest = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - highest));
    const total = odds.reduce((a, b) => a + b);
    return odds.map((value) => value / total);
  }

  for (let pass = 1; pass <= PASSES; pass++) {
    for (const word of random.shuffle([...words])) {
      const steps = probabilities(word).map(
        (p, label) => (RATE / pass) * (p - Number(label === word.label)),
      );
      for (const weights of word.traits.map(weightsOf))
        steps.forEach((step, label) => (weights[label] -= step));
      for (let i = 0; i < vectorWeights.length; i++) {
        vectorWeights[i] -= VECTOR_WEIGHT * steps[i % labels] * word.vector[Math.floor(i / labels)];
      }
    }
  }
  return probabilities;
}
