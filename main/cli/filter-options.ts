import { InvalidArgumentError, Option, type Command } from "commander";
import type { Api, QualifierFilter, Selection } from "../api/types.ts";
import { QUALIFIERS } from "../text/qualifier-names.ts";
import { sides } from "./options.ts";
import { optionalId } from "./project/names.ts";

export interface SpanOptions {
  category?: string;
  qualifier?: QualifierFilter;
}

export interface FilterOptions extends SpanOptions {
  source?: string;
  text?: string;
  mention?: string;
  patient?: string;
  since?: string;
  until?: string;
  where?: [string, string];
}

function day(value: string): string {
  const time = Date.parse(value);
  if (!Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === value) return value;
  throw new InvalidArgumentError("Give a date such as 2024-01-31.");
}

export function withSpanFilters(command: Command): Command {
  const qualifier = new Option(
    "--qualifier <qualifier>",
    "only spans so qualified; affirmed is with none",
  );
  return command
    .option("--category <category>", "only spans of this category")
    .addOption(qualifier.choices(["affirmed", ...QUALIFIERS]));
}

export function withFilters(command: Command): Command {
  return withSpanFilters(command)
    .option("--mention <text>", "only notes with a span of just this text")
    .option("--text <text>", "only notes that hold this text")
    .option("--source <source>", "only this source's notes")
    .option("--patient <id>", "only this patient's notes")
    .option("--since <date>", "only notes from this day on", day)
    .option("--until <date>", "only notes up to and on this day", day)
    .option("--where <field=value>", "only notes with this metadata", sides);
}

/** `layer` is asked for only if a condition is about spans. */
export async function selectionOf(
  api: Api,
  options: FilterOptions,
  layer: () => number | Promise<number>,
): Promise<Selection> {
  const { text, patient, since, until, where, category, mention, qualifier } = options;
  const isBySpan = (category ?? mention ?? qualifier) !== undefined;
  return {
    text,
    patient,
    from: since,
    to: until,
    source: await optionalId(api, "source", options.source),
    meta: where && { key: where[0], value: where[1] },
    spans: isBySpan ? { layer: await layer(), category, mention, qualifier } : undefined,
  };
}
