import { z } from "zod";

export const fastSettings = z.strictObject({
  width: z
    .int()
    .min(16)
    .max(512)
    .multipleOf(16)
    .default(96)
    .describe("Filters in each convolution"),
  depth: z.int().min(1).max(8).default(3).describe("Convolutions"),
  dropout: z.number().min(0).max(0.9).default(0.25).describe("Share of activations dropped"),
  learningRate: z.number().positive().max(1).default(0.005).describe("Adam's largest step size"),
  epochs: z.int().min(1).max(1000).default(12).describe("Most passes over the data"),
  millionTokens: z
    .number()
    .positive()
    .default(5)
    .describe("Most tokens to train on, in millions, all passes together"),
});

export type FastSettings = z.infer<typeof fastSettings>;
