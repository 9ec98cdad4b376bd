import { Option, type Command } from "commander";
import { withInput } from "./input-options.ts";
import { lazy, withOut, type Adder } from "./options.ts";

export function addExchangeCommands(program: Command, add: Adder): void {
  withInput(withOut(program.command("convert")))
    .description("write notes in another format")
    .argument("<input...>", "files or folders; - is standard input")
    .requiredOption("--to <format>", "jsonl or conll")
    .option("--scheme <scheme>", "the tag scheme of CoNLL (default: iob2)")
    .action(lazy(() => import("./files/convert.ts"), "convert"));
  withInput(add("import", "import notes as one source, all or nothing"))
    .argument("<input...>", "files or folders; - is standard input")
    .option("--name <name>", "the source's name (default: the file's)")
    .action(lazy(() => import("./project/notes.ts"), "importNotes"));
  withOut(add("export", "write a layer's notes, unencrypted"), "the file to write")
    .addOption(
      new Option("--to <format>", "(default: conll, or jsonl if the file's name ends so)").choices([
        "conll",
        "jsonl",
      ]),
    )
    .option("--layer <layer>", "the layer to write (default: the newest)")
    .option("--gold <layer>", "in CoNLL, write this gold's column beside the layer's")
    .option("--include-trained", "with --gold, also write notes that the model was trained on")
    .action(lazy(() => import("./project/notes.ts"), "exportLayer"));
}
