import type { Remote } from "../../jobs/channel.ts";
import { embeddingsIn } from "../../learning/embeddings.ts";
import { encodeModel } from "../../learning/model-file.ts";
import type { TrainingData } from "../../learning/training.ts";
import type { ModelId } from "../../store/records.ts";
import type { AnnotatedNote } from "../../text/note.ts";
import {
  estimate,
  train as trainOn,
  type Reached,
  type TrainingHooks,
  type TrainingPlan,
} from "../train.ts";
import { storedEmbeddings, storeEmbeddings, type StoredEmbeddings } from "./embeddings.ts";
import type { Host, Report } from "./host.ts";
import { storeModel, type StoredModel } from "./models.ts";
import {
  annotated,
  storeBytes,
  storedBytes,
  storedModel,
  storedNotes,
  storedTerms,
} from "./stored.ts";
import { sampleNotes } from "./unlabelled.ts";

export interface TrainRequest extends TrainingPlan {
  name: string;
  gold?: number;
  /** Of the gold, only these notes. Such a run is one step of a job, and cannot be resumed. */
  only?: number[];
  dev?: number;
  termList?: number;
  /** Unlabelled notes are used up to this id, so that later imports do not upset a resumed run. */
  unlabelledUpTo: number;
  embeddings?: number;
  chunker?: ModelId;
  base?: ModelId;
  teacher?: ModelId;
}

export interface CheckpointKeeper {
  /** Makes the item the run's latest checkpoint. */
  keepCheckpoint: (item: number, reached: Reached) => void;
}

async function goldNotes(host: Host, layer?: number, only?: number[]): Promise<AnnotatedNote[]> {
  if (!layer) return [];
  const ids = only ?? (await host.noteIds({ layer }));
  return Array.fromAsync(storedNotes(host, ids, { layers: [layer] }), annotated);
}

async function dataOf(request: TrainRequest, host: Host): Promise<TrainingData> {
  const unlabelled = (await host.unlabelledIds()).filter((id) => id <= request.unlabelledUpTo);
  return {
    gold: await goldNotes(host, request.gold, request.only),
    dev: await goldNotes(host, request.dev),
    terms: request.termList ? await storedTerms(host, request.termList) : [],
    unlabelled: await sampleNotes(host, unlabelled),
    embeddings: request.embeddings ? await storedEmbeddings(host, request.embeddings) : undefined,
    chunker: request.chunker ? await storedModel(host, request.chunker) : undefined,
    base: request.base ? await storedModel(host, request.base) : undefined,
    teacher: request.teacher ? await storedModel(host, request.teacher) : undefined,
  };
}

export async function estimateTraining(
  request: TrainRequest,
  host: Host,
): Promise<number | undefined> {
  return estimate(await dataOf(request, host), request);
}

export async function train(
  { checkpoint, ...request }: TrainRequest & { checkpoint?: number },
  host: Host,
  report: Report,
): Promise<{ model: StoredModel; embeddings?: StoredEmbeddings }> {
  report({ stage: "reading" });
  const data = await dataOf(request, host);
  const keeper = host as Host & Remote<CheckpointKeeper>;
  const keep: TrainingHooks["keep"] = async (bytes, reached) =>
    keeper.keepCheckpoint(await storeBytes(host, "training", bytes), reached);
  const model = await trainOn(data, request, {
    report,
    resumeFrom: checkpoint ? () => storedBytes(host, "training", checkpoint) : undefined,
    keep: request.only ? undefined : keep,
  });
  const learned = data.embeddings ? undefined : embeddingsIn(model.parts);
  return {
    model: await storeModel(host, encodeModel(model), model.card),
    embeddings: learned && (await storeEmbeddings(host, learned)),
  };
}
