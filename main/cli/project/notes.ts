import { statSync } from "node:fs";
import { isatty } from "node:tty";
import { extensionOf, STANDARD_INPUT } from "../../formats/inputs.ts";
import { inspect } from "../../formats/read.ts";
import { formatName, formats, WRITABLE_FORMATS } from "../../formats/table.ts";
import { UserError } from "../../text/user-error.ts";
import { selectionOf, type FilterOptions } from "../filter-options.ts";
import { readingOf, type InputOptions } from "../input-options.ts";
import type { OutOptions } from "../options.ts";
import { writingOf, type OutputOptions } from "../output-options.ts";
import { tell } from "../output.ts";
import { tellWritten } from "../results.ts";
import { counted } from "./contents.ts";
import { choose, optionalId } from "./names.ts";
import { duplicateLines, leftOutLines, printPreview } from "./preview.ts";
import { withProject } from "./session.ts";

async function tellOfBrackets(paths: string[], encoding?: string): Promise<void> {
  for (const path of paths.filter((each) => each !== STANDARD_INPUT)) {
    // A pipe has been read to its end, and a bad file has been told of.
    const seen = statSync(path).isFIFO()
      ? undefined
      : await inspect(path, { encoding }).catch(() => {});
    if (!seen?.seemsBracketed) continue;
    return tell(
      `${path} was read as plain text. If its brackets are labels, give --from brackets.`,
    );
  }
}

export function importNotes(
  project: string,
  paths: string[],
  options: InputOptions & { name?: string; preview?: boolean; separate?: boolean },
): Promise<void> {
  if (paths.includes(STANDARD_INPUT) && isatty(0))
    throw new UserError("bad-option", "To import standard input, pipe the notes in.");
  const { from, encoding, unit, name, skipBad, separate } = options;
  const reading = {
    ...readingOf(options),
    paths,
    format: from,
    conllNote: unit,
    skipBad,
    separate,
  };
  return withProject(project, async (api) => {
    if (options.preview) return printPreview(await api.call("sources.inspect", reading));
    const done = await api.call("sources.import", { ...reading, name });
    const { source, layer, added, repeat } = done;
    for (const line of leftOutLines(done)) tell(line);
    if (!from) await tellOfBrackets(paths, encoding);
    if (repeat) return tell(`These notes are already in the project, as "${source.name}".`);
    for (const line of duplicateLines(done)) tell(line);
    const spans = layer ? ` Gold spans: ${counted(layer.categories)}.` : "";
    tell(`Imported ${source.notes} notes (${added} new) as "${source.name}".${spans}`);
  });
}

interface ExportOptions extends OutOptions, OutputOptions, FilterOptions {
  to?: string;
  layer?: string;
  gold?: string;
  includeTrained?: boolean;
}

/** CoNLL goes by many endings, `.tsv` among them, so only these few name another format. */
function formatOf({ to, out }: ExportOptions): string {
  if (to)
    return formatName(
      to,
      WRITABLE_FORMATS.filter((name) => formats[name].needs !== "predicted"),
    );
  return ["jsonl", "csv", "xlsx"].find((name) => name === extensionOf(out)) ?? "conll";
}

export function exportLayer(project: string, options: ExportOptions): Promise<void> {
  const { out, force, includeTrained } = options;
  const format = formatOf(options);
  if (options.gold && format !== "conll")
    throw new UserError("bad-option", "Only CoNLL has a column for --gold.");
  return withProject(project, async (api) => {
    const layers = await api.call("layers.list", {});
    const isBare = layers.length === 0 && format === "jsonl" && !options.layer;
    const layer = isBare
      ? undefined
      : choose(options.layer ? layers : layers.slice(-1), "layer", options.layer);
    const done = await api.call("layers.export", {
      ...writingOf(options),
      layer: layer?.id,
      selection: await selectionOf(api, options, () => (layer ?? choose(layers, "layer")).id),
      gold: await optionalId(api, "layer", options.gold),
      includeTrained,
      format,
      path: out,
      overwrite: force,
    });
    const of = layer ? ` of "${layer.name}"` : "";
    tell(
      `Wrote ${done.notes} notes${of} to ${out}. It is not encrypted. Treat it as patient data.`,
    );
    if (done.leftOut > 0) tell(`Notes left out, as used in training: ${done.leftOut}.`);
    tellWritten(done);
  });
}
