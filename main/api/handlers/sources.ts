import { getItem } from "../../store/items.ts";
import { layerOf } from "../../store/layers.ts";
import { listNotes, readNote } from "../../store/notes.ts";
import { hideSource, listSources, publishSource } from "../../store/sources.ts";
import { UserError } from "../../text/user-error.ts";
import { nameOf, type Reading } from "../../workflows/import.ts";
import type { Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { Imported } from "../types.ts";

export async function importStep(
  { db, run }: Steps,
  reading: Reading,
  name: string,
): Promise<Imported> {
  const { batch, added, warnings, ...content } = await run("importNotes", reading);
  const source = publishSource(db, batch, { ...content, name });
  const layer = source.layer ? layerOf(db, getItem(db, "layer", source.layer)) : undefined;
  return { source, layer, added, repeat: source.id !== batch.source, warnings };
}

export const sourceHandlers: Handlers<"sources" | "notes"> = {
  "sources.inspect": (reading, { project }) =>
    project.job({ kind: "inspect", name: nameOf(reading.paths) }, ({ run }) =>
      run("inspect", reading),
    ),
  "sources.import"({ name: given, ...reading }, { project }) {
    const name = given ?? nameOf(reading.paths);
    return project.job({ kind: "import", name, changes: ["sources", "layers"] }, (steps) =>
      importStep(steps, reading, name),
    );
  },
  "sources.list": (_, { db }) => listSources(db),
  async "sources.delete"({ id }, { db, project }) {
    if (project.jobs.list().length > 0) {
      throw new UserError(
        "job-running",
        "Notes cannot be deleted while a job is running. Wait for it, or cancel it.",
      );
    }
    await project.sweep(hideSource(db, id));
    project.changed("sources", "layers");
  },

  "notes.list": (query, { db }) => listNotes(db, query),
  "notes.read": ({ id }, { db }) => readNote(db, id),
};
