import { tellEstimate } from "../estimate.ts";
import type { LearningOptions } from "../options.ts";
import { tell } from "../output.ts";
import { printNeighbours, tellTrained } from "../results.ts";
import { goldId, idOf, inputId, modelId, optionalId } from "./names.ts";
import { withProject } from "./session.ts";

interface Options extends LearningOptions {
  recipe?: string;
  name?: string;
  gold?: string;
  dev?: string;
  terms?: string;
  unlabelled: boolean;
  embeddings?: string;
  chunker?: string;
  base?: string;
  teacher?: string;
}

export function train(
  project: string,
  { set, terms, teacher, ...options }: Options,
): Promise<void> {
  return withProject(project, async (api) => {
    const request = {
      ...options,
      settings: set,
      gold: (terms || teacher) && !options.gold ? undefined : await goldId(api, options.gold),
      dev: await optionalId(api, "layer", options.dev),
      termList: await inputId(api, "terms", terms),
      embeddings: await inputId(api, "embeddings", options.embeddings),
      chunker: options.chunker ? await modelId(api, options.chunker) : undefined,
      base: options.base ? await modelId(api, options.base) : undefined,
      teacher: teacher ? await modelId(api, teacher) : undefined,
    };
    if (request.base) tellEstimate(await api.call("models.estimate", request));
    const { name, card } = await api.call("models.train", request);
    tellTrained(`"${name}"`, card);
  });
}

export function resume(project: string, training?: string): Promise<void> {
  return withProject(project, async (api) => {
    const { name, card } = await api.call("trainings.resume", {
      id: await idOf(api, "training", training),
    });
    tellTrained(`"${name}"`, card);
  });
}

export function embeddings(
  project: string,
  { set, source, ...options }: LearningOptions & { source?: string; name?: string },
): Promise<void> {
  return withProject(project, async (api) => {
    const request = { ...options, settings: set, source: await optionalId(api, "source", source) };
    const { name, tokens } = await api.call("embeddings.train", request);
    tell(`Learned "${name}" for ${tokens} tokens.`);
  });
}

export function neighbours(
  project: string,
  token: string,
  options: { embeddings?: string; count: number },
): Promise<void> {
  return withProject(project, async (api) => {
    const id = await idOf(api, "embeddings", options.embeddings);
    await printNeighbours(
      await api.call("embeddings.neighbours", { id, token, count: options.count }),
    );
  });
}
