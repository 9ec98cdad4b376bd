import type { Command } from "commander";
import { withFilters } from "./filter-options.ts";
import { withInput } from "./input-options.ts";
import { lazy, withOut, type Adder } from "./options.ts";
import { withOutput } from "./output-options.ts";

const FORMATS = "conll, jsonl, brat, doccano, label-studio, bioc, or mentions as csv, tsv or xlsx";

export function addExchangeCommands(program: Command, add: Adder): void {
  withInput(withOutput(withOut(program.command("convert"))))
    .description("write notes in another format")
    .argument("<input...>", "files, folders or zips; - is standard input")
    .requiredOption("--to <format>", FORMATS)
    .action(lazy(() => import("./files/convert.ts"), "convert"));
  withInput(add("import", "import notes as one source, all or nothing"))
    .argument("<input...>", "files, folders or zips; - is standard input")
    .option("--name <name>", "the source's name (default: the file's)")
    .option("--preview", "show what would be imported and left out, and import nothing")
    .option("--separate", "keep annotated notes apart from others of the same text")
    .action(lazy(() => import("./project/notes.ts"), "importNotes"));
  withOutput(
    withFilters(
      withOut(add("export", "write a layer's notes, unencrypted"), "the file or folder to write"),
    ),
  )
    .option("--to <format>", `${FORMATS} (default: by the file's ending, else conll)`)
    .option("--layer <layer>", "the layer to write (default: the newest)")
    .option("--gold <layer>", "in CoNLL, write this gold's column beside the layer's")
    .option("--include-trained", "with --gold, also write notes that the model was trained on")
    .action(lazy(() => import("./project/notes.ts"), "exportLayer"));
}
