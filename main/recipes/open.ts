import type { Model } from "../learning/model-file.ts";
import type { Tagger, TaggerOptions } from "../learning/tagger.ts";
import { recipeNamed, settingsOf } from "./table.ts";

export async function openTagger(model: Model, options: TaggerOptions): Promise<Tagger> {
  const { recipe, settings } = model.card;
  const code = await recipeNamed(recipe).code();
  return code.load(model, settingsOf(recipe, settings), options.device);
}
