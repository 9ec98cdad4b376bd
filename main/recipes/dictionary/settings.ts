import { z } from "zod";

export const dictionarySettings = z.strictObject({
  labelledShare: z
    .number()
    .min(0)
    .max(1)
    .default(0.3)
    .describe("Least share of its matches in the gold that must be labelled, to keep a mention"),
});

export type DictionarySettings = z.infer<typeof dictionarySettings>;
