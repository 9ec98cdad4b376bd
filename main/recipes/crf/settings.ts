import { z } from "zod";

export const crfSettings = z.strictObject({
  regularisation: z
    .number()
    .min(0)
    .max(1000)
    .default(0)
    .describe("Strength of the penalty on the weights; 0 chooses it on held-out notes"),
  affixes: z
    .enum(["auto", "on", "off"])
    .default("auto")
    .describe("Prefixes, suffixes and word shape as features; auto is on for spaced scripts"),
  iterations: z.int().min(1).max(10_000).default(100).describe("Most iterations of L-BFGS"),
});

export type CrfSettings = z.infer<typeof crfSettings>;
