import { InvalidArgumentError, type Command } from "commander";
import { CONLL_COLUMNS, type ConllColumn } from "../formats/format.ts";
import { SCHEME_NAMES, type SchemeName } from "../text/tag-schemes.ts";
import type { ExportOptions } from "../workflows/export.ts";
import { commaList } from "./input-options.ts";
import { integer } from "./options.ts";

export type OutputOptions = Omit<ExportOptions, "overwrite">;

function oneOf<Name extends string>(names: readonly Name[], value: string): Name {
  const name = names.find((each) => each.toLowerCase() === value.toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`Choose among: ${names.join(", ")}.`);
}

function split(value: string): ExportOptions["split"] {
  const [train, dev, test, more] = value.split(/[,/:]/).map(Number);
  if (
    train > 0 &&
    dev >= 0 &&
    test >= 0 &&
    Number.isFinite(train + dev + test) &&
    more === undefined
  )
    return { train, dev, test };
  throw new InvalidArgumentError("Give the shares of train, dev and test, such as 80,10,10.");
}

export function withOutput(command: Command): Command {
  return command
    .option(
      "--scheme <scheme>",
      "CoNLL's tags: iob2 (default), iob1, bioes, bilou or bmes",
      (value): SchemeName => oneOf(SCHEME_NAMES, value),
    )
    .option(
      "--columns <a,b>",
      `CoNLL's further columns, among: ${CONLL_COLUMNS.join(", ")}`,
      (value, earlier?: ConllColumn[]) =>
        commaList(value, earlier).map((each) => oneOf(CONLL_COLUMNS, each)),
    )
    .option("--no-document-marks", "CoNLL without -DOCSTART- lines")
    .option("--offsets-only", "ids, offsets and categories, without text or metadata")
    .option(
      "--split <train,dev,test>",
      "a folder of three parts by patient, such as 80,10,10",
      split,
    )
    .option("--seed <n>", "the seed of --split (default: 1)", integer(0));
}

export function writingOf(options: OutputOptions): OutputOptions {
  const { scheme, columns, documentMarks, offsetsOnly, split: parts, seed } = options;
  return { scheme, columns, documentMarks, offsetsOnly, split: parts, seed };
}
