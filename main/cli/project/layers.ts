import type { Api, Args, Layer } from "../../api/types.ts";
import type { FoldOptions, MachineOptions, ScoringOptions } from "../options.ts";
import { tell } from "../output.ts";
import { deviceName } from "../progress.ts";
import { checkReports } from "../reports.ts";
import { printEvaluation, scoringOf } from "../scores.ts";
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

interface Options extends MachineOptions, ScoringOptions {
  gold?: string;
  source?: string;
  layer?: string;
  model?: string;
  predicted?: string;
  int8?: boolean;
}

async function requestOf(
  api: Api,
  options: Options,
  layer?: Layer,
): Promise<Omit<Args<"scores.evaluate">, "layers">> {
  const source = await optionalId(api, "source", options.source);
  const gold = await goldId(api, options.gold, source ?? layer?.source);
  const chunker = options.chunker ? await modelId(api, options.chunker) : undefined;
  return { ...scoringOf(options), gold, source, chunker };
}

async function layerToScore(api: Api, options: Options): Promise<Layer> {
  if (options.model) {
    const { gold, source } = await requestOf(api, options);
    const { threads, device, int8 } = options;
    const model = await modelId(api, options.model);
    return tagInto(api, { model, layer: gold, source, threads, device, int8 });
  }
  if (options.predicted) {
    const { gold } = await requestOf(api, options);
    return api.call("predictions.import", { gold, path: options.predicted });
  }
  const layers = await api.call("layers.list", {});
  if (options.layer) return choose(layers, "layer", options.layer);
  return choose(layers.filter(({ kind }) => kind === "model").slice(-1), "tagged layer");
}

/** Scores the layers that `find` gives or makes. */
async function scoreIn(
  project: string,
  options: Options,
  find: (api: Api) => Promise<Layer[]>,
): Promise<void> {
  await checkReports(options, [project, options.predicted ?? project]);
  await withProject(project, async (api) => {
    const layers = await find(api);
    const evaluation = await api.call("scores.evaluate", {
      ...(await requestOf(api, options, layers[0])),
      layers: layers.map(({ id }) => id),
      classify: options.report !== undefined,
    });
    await printEvaluation(evaluation, options);
  });
}

export function score(project: string, options: Options): Promise<void> {
  return scoreIn(project, options, async (api) => [await layerToScore(api, options)]);
}

export function compare(
  project: string,
  one: string,
  other: string,
  options: Options,
): Promise<void> {
  return scoreIn(project, options, async (api) => {
    const layers = await api.call("layers.list", {});
    return [one, other].map((name) => choose(layers, "layer", name));
  });
}

export function crossValidate(project: string, options: Options & FoldOptions): Promise<void> {
  const { recipe, folds, seed, threads, device, set: settings } = options;
  return scoreIn(project, options, async (api) => {
    const plan = { recipe, folds, seed, threads, device, settings };
    const gold = await goldId(api, options.gold);
    return [await api.call("predictions.crossValidate", { ...plan, gold })];
  });
}
