import { existsSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { writeWhole } from "../../formats/output-file.ts";
import { readTerms } from "../../formats/term-list.ts";
import { encodeModel } from "../../learning/model-file.ts";
import type { TrainingData } from "../../learning/training.ts";
import { defaultRecipe, settingsOf } from "../../recipes/table.ts";
import { UserError } from "../../text/user-error.ts";
import { checkWritable, leavingNoDraft } from "../../workflows/drafts.ts";
import { loadEmbeddings, loadModel } from "../../workflows/model-files.ts";
import { estimate, train as trainOn } from "../../workflows/train.ts";
import type { InputOptions } from "../input-options.ts";
import { tellEstimate } from "../estimate.ts";
import type { LearningOptions, OutOptions } from "../options.ts";
import { tellTrained } from "../results.ts";
import { progressLine } from "../progress.ts";
import { isAnnotated, read, readUnlabelled } from "./notes.ts";

interface Options extends InputOptions, LearningOptions, OutOptions {
  recipe?: string;
  terms?: string;
  unlabelled?: string[];
  dev?: string;
  embeddings?: string;
  chunker?: string;
  base?: string;
  teacher?: string;
  resume?: boolean;
}

async function dataOf(gold: string[], options: Options): Promise<TrainingData> {
  const { encoding, unit, dev, terms, embeddings, chunker, base, teacher } = options;
  const notes = await Array.fromAsync(read(gold, { ...options, gold: true }));
  const held = await Array.fromAsync(read(dev ? [dev] : [], { encoding, unit, gold: true }));
  if (dev && !held.some(isAnnotated))
    throw new UserError("no-gold", `${dev} has no annotated notes.`);
  const unlabelled = await readUnlabelled(options.unlabelled ?? [], { encoding, unit });
  return {
    gold: notes.filter(isAnnotated),
    dev: held.filter(isAnnotated),
    terms: terms ? await readTerms(terms, { encoding }) : [],
    unlabelled: [...notes.filter((note) => !note.spans), ...unlabelled],
    embeddings: embeddings ? await loadEmbeddings(embeddings) : undefined,
    chunker: chunker ? loadModel(chunker) : undefined,
    base: base ? loadModel(base) : undefined,
    teacher: teacher ? loadModel(teacher) : undefined,
  };
}

function checkCheckpoint(path: string, { resume, force }: Options): void {
  if (resume && !existsSync(path))
    throw new UserError("no-checkpoint", `There is no checkpoint ${path} to resume from.`);
  if (!resume && !force && existsSync(path)) {
    const message = `${path} is left from an interrupted run. Give --resume to go on, or --force to start anew.`;
    throw new UserError("checkpoint-exists", message);
  }
}

export async function train(gold: string[], options: Options): Promise<void> {
  const { out, force, recipe = defaultRecipe(options.base), set: settings = {} } = options;
  const checkpoint = `${out}.checkpoint`;
  const save = (path: string, bytes: Uint8Array, overwrite?: boolean): Promise<void> =>
    leavingNoDraft(path, () => writeWhole(path, bytes, { overwrite }));
  settingsOf(recipe, settings);
  await checkWritable(out, force);
  checkCheckpoint(checkpoint, options);
  const data = await dataOf(gold, options);
  const plan = { ...options, recipe, settings };
  if (data.base && !options.resume) tellEstimate(await estimate(data, plan));
  const model = await trainOn(data, plan, {
    report: progressLine(),
    keep: (bytes) => save(checkpoint, bytes, true),
    resumeFrom: options.resume ? () => readFile(checkpoint) : undefined,
  });
  await save(out, encodeModel(model), force);
  rmSync(checkpoint, { force: true });
  tellTrained(out, model.card);
}
