import type { Api, Args, Layer } from "../../api/types.ts";
import type { MachineOptions, ScoringOptions } from "../options.ts";
import { tell } from "../output.ts";
import { deviceName } from "../progress.ts";
import { printComparison, printEvaluation, scoringOf } from "../results.ts";
import { counted } from "./contents.ts";
import { choose, goldId, modelId, optionalId } from "./names.ts";
import { withProject } from "./session.ts";

async function tagInto(api: Api, request: Args<"layers.tag">): Promise<Layer> {
  const layer = await api.call("layers.tag", request);
  tell(
    `Tagged ${layer.notes} notes on ${deviceName(layer.device!)} into "${layer.name}". Spans: ${counted(layer.categories)}.`,
  );
  return layer;
}

export function tag(
  project: string,
  { model, source, ...rest }: MachineOptions & { model: string; source?: string; name?: string },
): Promise<void> {
  return withProject(project, async (api) => {
    await tagInto(api, {
      ...rest,
      source: await optionalId(api, "source", source),
      model: await modelId(api, model),
    });
  });
}

interface Options extends ScoringOptions {
  gold?: string;
  source?: string;
  layer?: string;
  model?: string;
}

async function requestOf(
  api: Api,
  options: Options,
  layer?: Layer,
): Promise<Omit<Args<"layers.score">, "layer">> {
  const source = await optionalId(api, "source", options.source);
  const gold = await goldId(api, options.gold, source ?? layer?.source);
  const chunker = options.chunker ? await modelId(api, options.chunker) : undefined;
  return { ...scoringOf(options), gold, source, chunker };
}

async function layerToScore(api: Api, options: Options): Promise<Layer> {
  if (options.model) {
    const { gold, source } = await requestOf(api, options);
    return tagInto(api, { model: await modelId(api, options.model), layer: gold, source });
  }
  const layers = await api.call("layers.list", {});
  if (options.layer) return choose(layers, "layer", options.layer);
  return choose(layers.filter(({ kind }) => kind === "model").slice(-1), "tagged layer");
}

export function score(project: string, options: Options): Promise<void> {
  return withProject(project, async (api) => {
    const layer = await layerToScore(api, options);
    const request = await requestOf(api, options, layer);
    await printEvaluation(await api.call("layers.score", { ...request, layer: layer.id }), options);
  });
}

export function compare(
  project: string,
  one: string,
  other: string,
  options: Options,
): Promise<void> {
  return withProject(project, async (api) => {
    const layers = await api.call("layers.list", {});
    const [first, second] = [one, other].map((name) => choose(layers, "layer", name));
    const request = {
      ...(await requestOf(api, options, first)),
      first: first.id,
      second: second.id,
    };
    await printComparison(
      await api.call("layers.compare", request),
      [first.name, second.name],
      options,
    );
  });
}
