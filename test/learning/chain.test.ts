import { describe, expect, test } from "vitest";
import { Chain } from "../../main/learning/chain.ts";
import { expMinus } from "../../main/learning/exp.ts";
import { Random } from "../../main/learning/random.ts";
import { TagSet } from "../../main/learning/tag-set.ts";
import { Viterbi } from "../../main/learning/viterbi.ts";

const OFFSET = 3;
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const LEGAL = {
  BIO: /^(O|B(\d)(I\2)*)*$/,
  BIOES: /^(O|S\d|B(\d)(I\2)*E\2)*$/,
};

describe.each(["BIO", "BIOES"] as const)("%s", (scheme) => {
  const tagSet = new TagSet(["a", "b"], scheme);
  const { size } = tagSet;
  const names = [
    "O",
    ...[0, 1].flatMap((c) => Array.from(scheme.replace("O", ""), (role) => role + c)),
  ];
  const tokensOf = (length: number) => ({
    starts: Array.from({ length }, (_, i) => i),
    ends: Array.from({ length }, (_, i) => i + 1),
  });
  const allPaths = (length: number): number[][] =>
    length === 0
      ? [[]]
      : allPaths(length - 1).flatMap((path) => names.map((_, tag) => [...path, tag]));
  const legalPaths = [0, 1, 2, 3, 4].map((length) =>
    allPaths(length).filter((path) => LEGAL[scheme].test(path.map((tag) => names[tag]).join(""))),
  );

  function problem(seed: number, length = 1 + (seed % 4)) {
    const random = new Random(seed);
    const draw = () => (random.next() - 0.5) * [2, 6, 20][seed % 3];
    const emissions = Float32Array.from({ length: OFFSET + length * size }, draw);
    const transitions = Float32Array.from({ length: tagSet.transitionCount }, draw);
    const score = (path: number[]) =>
      sum(path.map((tag, t) => emissions[OFFSET + t * size + tag])) +
      sum([size, ...path].map((tag, t) => transitions[tag * (size + 1) + (path[t] ?? size)]));
    const paths = legalPaths[length];
    const probability = (keep: (path: number[]) => boolean) => {
      const weights = paths.map((path) => Math.exp(score(path)));
      return sum(weights.filter((_, i) => keep(paths[i]))) / sum(weights);
    };
    return { random, length, emissions, transitions, score, paths, probability };
  }
  const seeds = Array.from({ length: 60 }, (_, seed) => seed);

  test.each(["full", "partial"])(
    "%s loss matches enumeration, and its gradient differences",
    (kind) => {
      for (const seed of seeds.slice(0, 12)) {
        const { random, length, emissions, transitions, paths, probability } = problem(seed);
        const gold = Uint16Array.from(paths[random.below(paths.length)]);
        const allowed = Uint8Array.from({ length: length * size }, (_, i) =>
          Number(
            gold[Math.floor(i / size)] === i % size || (kind === "partial" && random.next() < 0.5),
          ),
        );
        const exact = () =>
          -2 * Math.log(probability((path) => path.every((tag, t) => allowed[t * size + tag])));
        const chain = new Chain(tagSet, transitions);
        const gradients = [
          new Float32Array(emissions.length).fill(9, OFFSET),
          new Float32Array(transitions.length),
        ];
        const loss =
          kind === "full"
            ? chain.loss(emissions, OFFSET, length, gold, gradients[0], 2)
            : chain.partialLoss(emissions, OFFSET, length, allowed, gradients[0], 2);
        chain.transitionGradient(gradients[1]);
        expect(loss).toBeCloseTo(exact(), 4);
        [emissions, transitions].forEach((values, which) =>
          values.forEach((value, i) => {
            const [above, below] = [0.01, -0.01].map(
              (step) => ((values[i] = value + step), exact()),
            );
            values[i] = value;
            expect(gradients[which][i]).toBeCloseTo((above - below) / 0.02, 3);
          }),
        );
      }
    },
  );

  test("marginals match enumeration", () => {
    for (const seed of seeds.slice(0, 12)) {
      const { length, emissions, transitions, probability } = problem(seed);
      const marginals = new Float32Array(1 + length * size);
      new Chain(tagSet, transitions).marginals(emissions, OFFSET, length, marginals, 1);
      marginals.subarray(1).forEach((value, i) => {
        expect(value).toBeCloseTo(
          probability((path) => path[Math.floor(i / size)] === i % size),
          5,
        );
      });
    }
  });

  test("Viterbi finds the best legal path, and the probability of each span", () => {
    for (const seed of seeds) {
      const { length, emissions, transitions, score, paths, probability } = problem(seed);
      const [tags, confidences] = [new Uint16Array(length + 2), new Float32Array(length + 2)];
      const viterbi = new Viterbi(tagSet, transitions);
      viterbi.decode(
        problem(seed + 1, 9).emissions,
        0,
        9,
        new Uint16Array(9),
        0,
        new Float32Array(9),
      );
      viterbi.decode(emissions, OFFSET, length, tags, 2, confidences);
      expect([...tags.subarray(2)]).toEqual(paths.reduce((a, b) => (score(b) > score(a) ? b : a)));
      const tokens = tokensOf(length);
      for (const { confidence, ...span } of tagSet.spansOf(
        tokens,
        tags.subarray(2),
        confidences.subarray(2),
      )) {
        const holds = (path: number[]) =>
          JSON.stringify(tagSet.spansOf(tokens, Uint16Array.from(path))).includes(
            JSON.stringify(span),
          );
        expect(Math.abs(confidence! - probability(holds))).toBeLessThan(0.01);
      }
    }
  });

  test("a very long sentence neither overflows nor underflows", () => {
    const { length, emissions, transitions } = problem(1, 20_000);
    const [tags, confidences] = [new Uint16Array(length), new Float32Array(length)];
    new Viterbi(tagSet, transitions).decode(emissions, OFFSET, length, tags, 0, confidences);
    const spans = tagSet.spansOf(tokensOf(length), tags, confidences);
    const marginals = new Float32Array(length * size);
    const chain = new Chain(tagSet, transitions);
    chain.marginals(emissions, OFFSET, length, marginals, 0);
    expect(spans.length).toBeGreaterThan(1000);
    const likely = ({ start, confidence }: (typeof spans)[0]) =>
      confidence! >= 0 && confidence! < marginals[start * size + tags[start]] + 0.02;
    expect(spans.every(likely)).toBe(true);
    const loss = chain.loss(emissions, OFFSET, length, tags, new Float32Array(emissions.length));
    expect(loss).toBeGreaterThan(0);
    expect(loss).toBeLessThan(length * Math.log(size));
  });
});

test("expMinus agrees with Math.exp", () => {
  for (let x = 0; x < 80; x += 0.0371)
    expect(Math.abs(expMinus(x) / Math.exp(-x) - 1)).toBeLessThan(5e-8);
});
