import { InvalidArgumentError, Option, type Command } from "commander";
import { DEVICE_CHOICES, type DeviceChoice } from "../neural/device.ts";
import { MODES, type ScoringMode } from "../scoring/evaluation.ts";

/** Adds a command under `project`, whose first argument is the project's file. */
export type Adder = (name: string, description: string) => Command;

export function integer(least: number, most = 2 ** 31 - 1): (value: string) => number {
  return (value) => {
    const number = Number(value);
    if (/^-?\d+$/.test(value) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function sides(value: string): [string, string] {
  const [, left, right] = /^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/.exec(value) ?? [];
  if (!left) throw new InvalidArgumentError("Give a name, an equals sign and a value.");
  return [left, right];
}

export interface Renaming {
  from: string;
  to: string;
}

/** `a,b=c` gives both a and b the name c. */
export function renamings(value: string, earlier: Renaming[] = []): Renaming[] {
  const [names, to] = sides(value);
  return [...earlier, ...names.split(",").map((from) => ({ from: from.trim(), to }))];
}

/** A name may hold commas. */
function naming(value: string, earlier: Renaming[] = []): Renaming[] {
  const [from, to] = sides(value);
  return [...earlier, { from, to }];
}

type Settings = Record<string, number | boolean | string>;

function setting(value: string, earlier: Settings = {}): Settings {
  const [key, text] = sides(value);
  if (/^(true|false)$/i.test(text)) return { ...earlier, [key]: text.toLowerCase() === "true" };
  return { ...earlier, [key]: Number.isNaN(Number(text)) ? text : Number(text) };
}

export interface MachineOptions {
  threads?: number;
  device: DeviceChoice;
}

export function withMachine(command: Command): Command {
  return command
    .option(
      "--threads <n>",
      "how many cores to use (default: all to train, 2 for `tag`, else 4)",
      integer(1, 256),
    )
    .addOption(
      new Option("--device <device>", "where networks run").choices(DEVICE_CHOICES).default("auto"),
    );
}

export interface LearningOptions extends MachineOptions {
  set?: Settings;
  seed: number;
}

export function withLearning(command: Command): Command {
  return withMachine(command)
    .option("--set <key=value>", "change a setting (repeatable; see `recipes`)", setting)
    .option("--seed <n>", "the seed of all randomness", integer(0), 1);
}

export interface ScoringOptions {
  mode: ScoringMode;
  merge?: Renaming[];
  ignore?: string[];
  by?: string;
  errors?: boolean;
  report?: string[];
  rename?: Renaming[];
  force?: boolean;
  chunker?: string;
  includeTrained?: boolean;
  json?: boolean;
}

export function withScoring(command: Command): Command {
  return command
    .addOption(
      new Option("--mode <mode>", "how spans are matched").choices(MODES).default("strict"),
    )
    .option("--merge <a,b=c>", "rename or merge categories first (repeatable)", renamings)
    .option("--ignore <category>", "leave a category out, on both sides (repeatable)", repeated)
    .option("--by <field>", "break the scores down by a metadata field")
    .option("--errors", "list the commonest misses and false finds")
    .option(
      "--report <file>",
      "write a report to send out: .html, .csv or .json (repeatable)",
      repeated,
    )
    .option(
      "--rename <old=new>",
      "name a layer, category or group in the report (repeatable)",
      naming,
    )
    .option("--force", "replace a report that exists")
    .option("--chunker <model>", "finds noun phrases for --mode adjusted")
    .option("--include-trained", "also score notes that the model was trained on")
    .option("--json", "print JSON");
}

export interface FoldOptions extends LearningOptions, ScoringOptions {
  recipe?: string;
  folds: number;
}

export function withFolds(command: Command): Command {
  return withLearning(command)
    .option("--recipe <name>", "see `recipes`")
    .option("--folds <n>", "how many parts to deal the notes into", integer(2, 20), 5);
}

export interface OutOptions {
  out: string;
  force?: boolean;
}

/** Without `what`, the path is optional and standard output is the default. */
export function withOut(command: Command, what?: string): Command {
  const out = new Option("--out <path>", what ?? "write to a file instead of standard output");
  return command
    .addOption(out.makeOptionMandatory(what !== undefined))
    .option("--force", "replace the file if it exists");
}

/** An action whose code loads only when it is run, so that every command starts fast. */
export function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<void>>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())[name](...(args as never[]));
}
