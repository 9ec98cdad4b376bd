import { redactEvents } from "../../store/audit.ts";
import { candidatesOf } from "../../store/candidates.ts";
import { emptyLog, type Db } from "../../store/connection.ts";
import { eraseNotes, firstImported } from "../../store/erase.ts";
import { listItems, nameOfItem } from "../../store/items.ts";
import { listMentions } from "../../store/mentions.ts";
import { checkNote, listFields, readNote, readPacked } from "../../store/notes.ts";
import { listPatients, readPatient } from "../../store/patients.ts";
import { countNotes, listNotes, positionOf } from "../../store/search.ts";
import { hideSource, listSources } from "../../store/sources.ts";
import { atomically } from "../../store/statements.ts";
import type { Learner } from "../../store/work-records.ts";
import { UserError } from "../../text/user-error.ts";
import type { Checked } from "../checks.ts";
import type { Project } from "../project.ts";
import type { Handlers } from "../session.ts";
import { checkWorkable, draftIn, givenOrOwn } from "../worked-layers.ts";
import { qualifierIn } from "./cues.ts";

/** A shorter id, such as 7, is in too many names by chance. */
const SHORTEST_TELLING_ID = 4;

function checkIdle(project: Project): void {
  if (project.jobs.list().length === 0) return;
  throw new UserError(
    "job-running",
    "Notes cannot be deleted while a job is running. Wait for it, or cancel it.",
  );
}

function idsOf(db: Db, { of }: Checked<"notes.delete">): number[] {
  if ("note" in of) checkNote(db, of.note);
  const ids = "note" in of ? [of.note] : candidatesOf(db, of, "import");
  if (ids.length > 0) return ids;
  throw new UserError("not-found", "The project has no note of that patient.");
}

/** A model knows its labelled notes. Of unlabelled text, only when it was there can be told. */
async function learnersOf(project: Project, notes: number[]): Promise<Learner[]> {
  const { db } = project;
  const models = listItems(db, "model");
  const taught =
    models.length === 0
      ? []
      : await project.job({ kind: "inspect", name: "models" }, ({ run }) =>
          run("trainedOnNotes", { notes, models: models.map(({ id }) => id) }),
        );
  const since = firstImported(db, notes);
  const all = [
    ...models.map((item) => ({
      ...item,
      kind: "model" as const,
      readsText: item.details.card.trainedOn.unlabelled > 0,
    })),
    ...(["embeddings", "training"] as const).flatMap((kind) =>
      listItems(db, kind).map((item) => ({ ...item, kind, readsText: true })),
    ),
  ];
  return all
    .filter(({ id, created, readsText }) => taught.includes(id) || (readsText && created >= since))
    .map(({ kind, id, name }) => ({ kind, id, name, certain: taught.includes(id) }));
}

export const noteHandlers: Handlers<
  "sources.list" | "sources.delete" | "notes" | "patients" | "mentions"
> = {
  "sources.list": (_, { db }) => listSources(db),
  async "sources.delete"({ id }, { db, project }) {
    checkIdle(project);
    await project.sweep(hideSource(db, id));
    emptyLog(db);
    project.changed("sources", "layers");
  },

  "notes.list": (query, { db }) => listNotes(db, query),
  "notes.count": ({ order, ...selection }, { db }) => countNotes(db, selection, order),
  "notes.position": ({ id, order, ...selection }, { db }) => positionOf(db, id, selection, order),
  "notes.read": ({ id, layers }, { db }) => readNote(db, id, layers),
  "notes.open"({ id, layers, worked }, { db, project }) {
    // Now, so that the first edit need not wait for the cues to be compiled.
    qualifierIn(db);
    const layer = givenOrOwn(project, worked);
    checkWorkable(db, layer, id);
    const note = readPacked(db, id, layers);
    const isDone = note.layers.some((it) => it.layer === layer?.id);
    const encoded = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
    return {
      ...note,
      worked: layer?.id,
      draft: isDone ? undefined : draftIn(db, layer, id),
      layers: note.layers.map((it) => ({ ...it, spans: encoded(it.spans) })),
    };
  },
  "notes.fields": (_, { db }) => listFields(db),
  async "notes.learners"(whose, { db, project }) {
    const notes = idsOf(db, whose);
    return { notes: notes.length, learners: await learnersOf(project, notes) };
  },
  async "notes.delete"(whose, { db, project }) {
    checkIdle(project);
    const learners = await learnersOf(project, idsOf(db, whose));
    // What a cancelled job left behind may still hold spans in these notes.
    await project.sweep([]);
    checkIdle(project);
    const notes = idsOf(db, whose);
    const thing = "note" in whose.of ? "note" : "patient";
    const hidden = atomically(db, () => {
      eraseNotes(db, notes);
      project.log({
        action: "deleted",
        thing,
        notes: notes.length,
        learners: learners.map(({ name }) => name),
      });
      // A source of one patient's notes may well be named after them.
      const emptied = listItems(db, "source").filter(({ size }) => size === 0);
      const items = emptied.flatMap(({ id }) => hideSource(db, id));
      const patient = "patient" in whose.of ? whose.of.patient : "";
      const names = items.map((id) => nameOfItem(db, id)!);
      redactEvents(db, names, patient.length >= SHORTEST_TELLING_ID ? patient : undefined);
      return items;
    });
    await project.sweep(hidden);
    emptyLog(db);
    project.changed("sources", "layers");
    return { notes: notes.length, learners };
  },

  "patients.list": (query, { db }) => listPatients(db, query),
  "patients.read": (query, { db }) => readPatient(db, query),
  "mentions.list": (query, { db }) => listMentions(db, query),
};
