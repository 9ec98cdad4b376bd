import type { Db } from "../../store/connection.ts";
import { getItem } from "../../store/items.ts";
import { layerOf } from "../../store/layers.ts";
import { noteKeys } from "../../store/note-keys.ts";
import { publishSource } from "../../store/sources.ts";
import { nameOf, type Reading } from "../../workflows/import.ts";
import type { KeyMethods } from "../../workflows/tasks/known-notes.ts";
import type { exchangeCalls } from "../calls/exchange.ts";
import type { Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { Imported } from "../types.ts";

function knowing(db: Db): KeyMethods {
  return { noteKeys: (after) => noteKeys(db, after) };
}

export async function importStep(
  { db, run }: Steps,
  reading: Reading,
  name: string,
): Promise<Imported> {
  const { batch, digest, annotated, ...counts } = await run("importNotes", reading, knowing(db));
  const source = publishSource(db, batch, { digest, annotated, name });
  const layer = source.layer ? layerOf(db, getItem(db, "layer", source.layer)) : undefined;
  return { source, layer, repeat: source.id !== batch.source, ...counts };
}

export const exchangeHandlers: Handlers<keyof typeof exchangeCalls> = {
  "sources.inspect": (reading, { project }) =>
    project.job({ kind: "inspect", name: nameOf(reading.paths) }, ({ db, run }) =>
      run("inspect", reading, knowing(db)),
    ),
  "sources.import"({ name: given, ...reading }, { project }) {
    const name = given ?? nameOf(reading.paths);
    return project.job({ kind: "import", name, changes: ["sources", "layers"] }, (steps) =>
      importStep(steps, reading, name),
    );
  },
  "layers.export": (request, { project }) =>
    project.exportJob(request.path, ({ run }) => run("exportLayer", request)),
};
