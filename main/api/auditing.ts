import type { Db } from "../store/connection.ts";
import { nameOfItem } from "../store/items.ts";
import type { AuditEvent } from "../store/work-records.ts";
import type { Project } from "./project.ts";
import type { CallName } from "./types.ts";

type Logged = [AuditEvent["action"], AuditEvent["thing"]];

/** Edits, cues, deletions of notes, unlocking and backups are logged where they are made. */
const LOGGED: Partial<Record<CallName, Logged>> = {
  "sources.import": ["imported", "source"],
  "sources.delete": ["deleted", "source"],
  "categories.set": ["changed", "category"],
  "layers.create": ["created", "layer"],
  "layers.tag": ["created", "layer"],
  "layers.export": ["exported", "layer"],
  "layers.delete": ["deleted", "layer"],
  "drafts.sample": ["created", "layer"],
  "teaching.retrain": ["created", "model"],
  "annotators.send": ["exported", "layer"],
  "annotators.receive": ["imported", "layer"],
  "audit.export": ["exported", "log"],
  "predictions.import": ["imported", "layer"],
  "predictions.crossValidate": ["created", "layer"],
  "reports.save": ["exported", "report"],
  "termLists.create": ["created", "termList"],
  "termLists.fromTaxonomies": ["created", "termList"],
  "termLists.import": ["imported", "termList"],
  "termLists.edit": ["changed", "termList"],
  "termLists.export": ["exported", "termList"],
  "termLists.delete": ["deleted", "termList"],
  "models.train": ["created", "model"],
  "models.import": ["imported", "model"],
  "models.export": ["exported", "model"],
  "models.delete": ["deleted", "model"],
  "trainings.resume": ["created", "model"],
  "trainings.delete": ["deleted", "training"],
  "embeddings.train": ["created", "embeddings"],
  "embeddings.import": ["imported", "embeddings"],
  "embeddings.export": ["exported", "embeddings"],
  "embeddings.delete": ["deleted", "embeddings"],
};

interface Subject {
  name?: string;
  notes?: number;
}

interface Asked {
  id?: number | string;
  layer?: number;
  name?: string;
  path?: string;
}

function nameAsked(db: Db, { id, layer, name }: Asked): string | undefined {
  const item = id ?? layer;
  return typeof item === "number" ? nameOfItem(db, item) : (item ?? name);
}

/** Runs a call, and logs it if it succeeds, under the name of the person who asked for it. */
export async function audited(
  project: Project | undefined,
  call: CallName,
  args: Asked,
  run: () => unknown,
): Promise<unknown> {
  const logged = LOGGED[call];
  if (!logged || !project) return run();
  const [action, thing] = logged;
  const { annotator, db } = project;
  const asked = nameAsked(db, args);
  const result = (await run()) as
    (Subject & Partial<Record<"source" | "layer" | "model", Subject | number>>) | undefined;
  const made = [result?.source, result?.layer, result?.model, result].find(
    (each) => typeof each === "object",
  );
  const file = action === "exported" ? args.path : undefined;
  project.log({ action, thing, name: made?.name ?? asked, notes: made?.notes, file }, annotator);
  return result;
}
