import { Command } from "commander";
import { failureOf } from "../jobs/failure.ts";
import { PACKAGE } from "../workflows/package.ts";
import { addBackupCommands } from "./backup-commands.ts";
import { addCueCommands } from "./cue-commands.ts";
import { addExchangeCommands } from "./exchange-commands.ts";
import { addFileCommands } from "./file-commands.ts";
import type { Adder } from "./options.ts";
import { tell } from "./output.ts";
import { addProjectCommands } from "./project-commands.ts";
import { addWorkspaceCommands } from "./workspace-commands.ts";

const HINTS: Record<string, string> = {
  "file-exists": " Give --force to replace it.",
  "all-trained": " Or give --include-trained.",
};

export async function runProgram(argv: string[]): Promise<void> {
  const { version, description } = PACKAGE;
  const program = new Command("chartmark").description(description).version(version);
  addFileCommands(program);
  addCueCommands(program);
  const project = program.command("project").description("work in an encrypted project");
  const add: Adder = (name, what) =>
    project.command(name).description(what).argument("<project>", "the project's file");
  addProjectCommands(add);
  addBackupCommands(add);
  addExchangeCommands(program, add);
  addWorkspaceCommands(add);
  // A failed write is reported to the one who wrote.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    await program.parseAsync(argv);
  } catch (error) {
    // The reader has what it wanted, as with `| head`.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    const { code, message } = failureOf(error);
    tell(`chartmark: ${message}${HINTS[code] ?? ""}`);
    process.exitCode = 1;
  }
}
