import { getItem } from "../../store/items.ts";
import { layerOf } from "../../store/layers.ts";
import { publishSource } from "../../store/sources.ts";
import { nameOf, type Reading } from "../../workflows/import.ts";
import type { exchangeCalls } from "../calls/exchange.ts";
import type { Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { Imported } from "../types.ts";

export async function importStep(
  { db, run }: Steps,
  reading: Reading,
  name: string,
): Promise<Imported> {
  const { batch, digest, annotated, ...counts } = await run("importNotes", reading);
  const source = publishSource(db, batch, { digest, annotated, name });
  const layer = source.layer ? layerOf(db, getItem(db, "layer", source.layer)) : undefined;
  return { source, layer, repeat: source.id !== batch.source, ...counts };
}

export const exchangeHandlers: Handlers<keyof typeof exchangeCalls> = {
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
  "layers.export": (request, { project }) =>
    project.exportJob(request.path, ({ run }) => run("exportLayer", request)),
};
