import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { hashParts } from "../../learning/archive.ts";
import { decodeModel, type Model } from "../../learning/model-file.ts";
import { ROOT } from "../../learning/root.ts";
import { UserError } from "../../text/user-error.ts";
import type { Frequencies } from "./words.ts";

export const NOUN_PHRASE = "NP";

/** Common in Swedish, and spelt otherwise in Danish and Norwegian. */
const SWEDISH_WORDS = "och att är för till inte ett från vid utan också när här mår".split(" ");
/** Swedish prose has about 0.1, and clipped clinical notes half of that. */
const SWEDISH_SHARE = 0.015;

const ADVICE =
  "Train one on a CoNLL-U treebank of the language, with " +
  "`chartmark train TREEBANK.conllu --recipe crf --out chunker.cmodel`, and give it with --chunker.";

function isSwedish({ counts }: Frequencies): boolean {
  const swedish = SWEDISH_WORDS.reduce((sum, word) => sum + (counts.get(word) ?? 0), 0);
  return swedish > SWEDISH_SHARE * counts.values().reduce((sum, count) => sum + count, 0);
}

/** The chunker that was given, else the bundled one, which is refused for text that is not Swedish. */
export async function chunkerFor(
  given: Model | undefined,
  frequencies: Frequencies,
): Promise<Model> {
  const swedish = decodeModel(await readFile(join(ROOT, "models", "swedish-chunker.cmodel")));
  const chunker = given ?? swedish;
  if (chunker.card.recipe !== "crf" || !chunker.card.categories.includes(NOUN_PHRASE)) {
    const message = `A chunker is a crf model that tags the category ${NOUN_PHRASE}, and this is not one.`;
    throw new UserError("bad-chunker", `${message} ${ADVICE}`);
  }
  if (!isSwedish(frequencies) && hashParts(chunker.parts) === hashParts(swedish.parts)) {
    const message =
      "The bundled noun-phrase chunker is for Swedish, and this text does not seem to be.";
    throw new UserError("no-chunker", `${message} ${ADVICE}`);
  }
  return chunker;
}
