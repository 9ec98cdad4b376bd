import { isatty } from "node:tty";
import { STANDARD_INPUT } from "../../formats/inputs.ts";
import { inspect } from "../../formats/read.ts";
import { UserError } from "../../text/user-error.ts";
import type { InputOptions } from "../input-options.ts";
import type { OutOptions } from "../options.ts";
import { tell } from "../output.ts";
import { tellLostSpans } from "../results.ts";
import { counted } from "./contents.ts";
import { choose, optionalId } from "./names.ts";
import { withProject } from "./session.ts";

async function tellOfBrackets(paths: string[], encoding?: string): Promise<void> {
  for (const path of paths.filter((each) => each !== STANDARD_INPUT)) {
    if (!(await inspect(path, { encoding })).seemsBracketed) continue;
    return tell(
      `${path} was read as plain text. If its brackets are labels, give --from brackets.`,
    );
  }
}

export function importNotes(
  project: string,
  paths: string[],
  options: InputOptions & { name?: string },
): Promise<void> {
  if (paths.includes(STANDARD_INPUT) && isatty(0))
    throw new UserError("bad-option", "To import standard input, pipe the notes in.");
  const { from, encoding, unit, lines, name } = options;
  return withProject(project, async (api) => {
    const request = { paths, format: from, encoding, conllNote: unit, lines, name };
    const { source, layer, added, repeat, warnings } = await api.call("sources.import", request);
    for (const warning of warnings) tell(warning);
    if (!from) await tellOfBrackets(paths, encoding);
    if (repeat) return tell(`These notes are already in the project, as "${source.name}".`);
    const spans = layer ? ` Gold spans: ${counted(layer.categories)}.` : "";
    tell(`Imported ${source.notes} notes (${added} new) as "${source.name}".${spans}`);
  });
}

interface ExportOptions extends OutOptions {
  to?: "conll" | "jsonl";
  layer?: string;
  gold?: string;
  includeTrained?: boolean;
}

export function exportLayer(project: string, options: ExportOptions): Promise<void> {
  const { out, force, includeTrained, to = /\.jsonl$/i.test(out) ? "jsonl" : "conll" } = options;
  if (options.gold && to !== "conll")
    throw new UserError("bad-option", "Only CoNLL has a column for --gold.");
  return withProject(project, async (api) => {
    const layers = await api.call("layers.list", {});
    const layer = choose(options.layer ? layers : layers.slice(-1), "layer", options.layer);
    const gold = await optionalId(api, "layer", options.gold);
    const request = {
      layer: layer.id,
      gold,
      includeTrained,
      format: to,
      path: out,
      overwrite: force,
    };
    const { notes, lostSpans, leftOut } = await api.call("layers.export", request);
    tell(`Wrote ${notes} notes of "${layer.name}" to ${out}. It is not encrypted.`);
    if (leftOut > 0) tell(`Notes left out, as used in training: ${leftOut}.`);
    tellLostSpans(lostSpans);
  });
}
