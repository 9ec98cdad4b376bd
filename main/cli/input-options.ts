import { Option, type Command } from "commander";

export interface InputOptions {
  from?: string;
  encoding?: string;
  unit?: "sentence" | "file";
  lines?: boolean;
}

export function withInput(command: Command): Command {
  return command
    .option("--from <format>", "the input's format, instead of recognising it")
    .option("--encoding <name>", "such as windows-1252 or gb18030 (default: utf-8)")
    .addOption(
      new Option("--unit <unit>", "what a note is in CoNLL without document marks").choices([
        "sentence",
        "file",
      ]),
    )
    .option("--lines", "take each line of a text file as a note");
}
