import { annotation } from "./en/annotation.ts";
import { evaluation } from "./en/evaluation.ts";
import { exchange } from "./en/exchange.ts";
import { frame } from "./en/frame.ts";
import { learning } from "./en/learning.ts";
import { reading } from "./en/reading.ts";
import { vocabulary } from "./en/vocabulary.ts";

/** All the window's words. A translation is a folder like en/, with the same types. */
export const t = {
  ...frame,
  ...reading,
  ...exchange,
  ...learning,
  ...vocabulary,
  ...evaluation,
  ...annotation,
};
