import { z } from "zod";

export const transformerSettings = z.strictObject({
  learningRate: z.number().positive().max(1).default(0.00005).describe("Adam's largest step size"),
  epochs: z
    .int()
    .min(0)
    .max(1000)
    .default(0)
    .describe("Passes over the data; 0 means 3, or up to 20 if the notes are few"),
  window: z.int().min(8).max(512).default(128).describe("Most word pieces read at once"),
  batch: z.int().min(8).max(4096).default(480).describe("Word pieces in a step, about"),
  dropout: z.number().min(0).max(0.9).default(0.1).describe("Share of activations dropped"),
});

export type TransformerSettings = z.infer<typeof transformerSettings>;
