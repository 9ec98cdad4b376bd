import type { Model } from "../learning/model-file.ts";
import { serve } from "../learning/thread.ts";
import { loadTagger } from "./load.ts";
import { packSpans, type TaggerService } from "./pool.ts";

serve(async (model: Model): Promise<TaggerService> => {
  const { tag, close } = await loadTagger(model, "cpu");
  return { tag: async (texts) => packSpans(await tag(texts), model.card.categories), close };
});
