import { writeWord2Vec } from "../../formats/word2vec.ts";
import { nearestNeighbours, type Embeddings } from "../../learning/embeddings.ts";
import { checkWritable, leavingNoDraft } from "../../workflows/drafts.ts";
import { learnEmbeddings } from "../../workflows/embeddings.ts";
import { loadEmbeddings } from "../../workflows/model-files.ts";
import type { InputOptions } from "../input-options.ts";
import type { LearningOptions, OutOptions } from "../options.ts";
import { tell } from "../output.ts";
import { progressLine } from "../progress.ts";
import { printNeighbours } from "../results.ts";
import { readUnlabelled } from "./notes.ts";

async function save(embeddings: Embeddings, { out, force }: OutOptions): Promise<void> {
  await leavingNoDraft(out, () => writeWord2Vec(out, embeddings, { overwrite: force }));
  tell(`Wrote ${embeddings.tokens.length} tokens of width ${embeddings.width} to ${out}.`);
}

export async function train(
  inputs: string[],
  options: InputOptions & LearningOptions & OutOptions,
): Promise<void> {
  await checkWritable(options.out, options.force);
  const notes = await readUnlabelled(inputs, options);
  await save(
    await learnEmbeddings(notes, { ...options, settings: options.set ?? {} }, progressLine()),
    options,
  );
}

export async function write(model: string, options: OutOptions): Promise<void> {
  await save(await loadEmbeddings(model), options);
}

export async function neighbours(
  source: string,
  token: string,
  { count }: { count: number },
): Promise<void> {
  await printNeighbours(nearestNeighbours(await loadEmbeddings(source), token, count));
}
