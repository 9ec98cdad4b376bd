import type { Model } from "../learning/model-file.ts";
import type { Tagger } from "../learning/tagger.ts";
import type { Provider } from "../neural/device.ts";
import { recipeNamed, settingsOf } from "./table.ts";

/** A tagger in this thread, on the given provider. */
export async function loadTagger(model: Model, provider: Provider, threads = 1): Promise<Tagger> {
  const { recipe, settings } = model.card;
  const code = await recipeNamed(recipe).code();
  return code.load(model, settingsOf(recipe, settings), provider, threads);
}
