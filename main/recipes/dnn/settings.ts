import { z } from "zod";

export const WIDEST = 4096;

const oddWindow = z
  .int()
  .min(1)
  .max(31)
  .refine((size) => size % 2 === 1, "A window has a middle token, so its size is odd");
const width = z.int().min(1).max(WIDEST).default(50).describe("Numbers in each token's embedding");
const hidden = z.int().min(2).max(2000).default(100).describe("HardTanh units");
const learningRate = z.number().positive().max(1).default(0.01).describe("SGD's step size");
const embeddingWindow = oddWindow.default(11).describe("Tokens in a window, for embeddings");
const embeddingEpochs = z
  .int()
  .min(1)
  .max(1000)
  .default(6)
  .describe("Passes over the unlabelled text, for embeddings");

/** The defaults are those of Wu et al. 2015, where they give one. */
export const embeddingSettings = z.strictObject({
  width,
  hidden,
  window: embeddingWindow,
  learningRate,
  epochs: embeddingEpochs,
});

export const dnnSettings = z.strictObject({
  width,
  hidden,
  window: oddWindow.default(5).describe("Tokens in a window"),
  learningRate,
  epochs: z.int().min(1).max(1000).default(30).describe("Most passes over the data"),
  millionTokens: z
    .number()
    .positive()
    .default(15)
    .describe("Most tokens to train on, in millions, all passes together"),
  embeddingWindow,
  embeddingEpochs,
});

export type EmbeddingSettings = z.infer<typeof embeddingSettings>;
export type DnnSettings = z.infer<typeof dnnSettings>;
