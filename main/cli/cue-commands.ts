import type { Command } from "commander";
import { withInput } from "./input-options.ts";
import { lazy, repeated, withOut } from "./options.ts";

export interface CueOptions {
  cues?: string[];
  defaultCues: boolean;
}

export function withCues(command: Command): Command {
  return command
    .option("--cues <file>", "a table of more cues (repeatable; see `cues`)", repeated)
    .option("--no-default-cues", "use only the cues that --cues gives");
}

export function addCueCommands(program: Command): void {
  withCues(withInput(withOut(program.command("qualify"))))
    .description("add negation and other qualifiers to the spans given")
    .argument("<input...>", "files or folders; - is standard input")
    .option("--to <format>", "the output's format", "jsonl")
    .action(lazy(() => import("./files/qualify.ts"), "qualify"));
  program
    .command("cues")
    .description("print the default cues, as a table that --cues reads")
    .action(lazy(() => import("./files/qualify.ts"), "printCues"));
}
