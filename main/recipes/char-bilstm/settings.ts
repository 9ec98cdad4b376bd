import { z } from "zod";

/** The defaults are those of Almgren et al. 2016, section 4.1, where they give one. */
export const charBiLstmSettings = z.strictObject({
  depth: z.int().min(1).max(8).default(3).describe("Stacked LSTMs in each direction"),
  width: z.int().min(4).max(1024).default(128).describe("Units in each LSTM"),
  dropout: z.number().min(0).max(0.9).default(0).describe("Share of activations dropped"),
  learningRate: z.number().positive().max(1).default(0.002).describe("Adam's step size"),
  decay: z.number().positive().max(1).default(0.975).describe("Learning rate decay per epoch"),
  window: z.int().min(12).max(200).default(60).describe("Characters in a window"),
  epochs: z.int().min(1).max(1000).default(50).describe("Most passes over the data"),
  millionCharacters: z
    .number()
    .positive()
    .default(10)
    .describe("Most characters to train on, in millions, all passes together"),
  search: z
    .boolean()
    .default(false)
    .describe("Train five variants of depth, width, dropout and learning rate; keep the best"),
});

export type CharBiLstmSettings = z.infer<typeof charBiLstmSettings>;

export interface Variant {
  /** How it is labelled in the loss curve of a search. */
  name?: string;
  settings: CharBiLstmSettings;
}

/** With the defaults, the five settings of section 4.4; otherwise the same changes to those given. */
export function variantsOf(given: CharBiLstmSettings): Variant[] {
  if (!given.search) return [{ settings: given }];
  const { depth, width, learningRate } = given;
  const changes = [
    { depth: Math.min(depth + 1, 8), learningRate: Math.min(learningRate * 25, 1), dropout: 0.5 },
    { dropout: 0.5 },
    { width: Math.max(width >> 1, 4), dropout: 0.5 },
    { dropout: 0 },
    { learningRate: learningRate / 10, dropout: 0 },
  ];
  return changes.map((change) => {
    const settings = { ...given, ...change };
    const rate = Number(settings.learningRate.toPrecision(3));
    const name = `${settings.depth} × ${settings.width}, rate ${rate}, dropout ${settings.dropout}`;
    return { name, settings };
  });
}
