import { Option } from "commander";
import { withFilters, withSpanFilters } from "./filter-options.ts";
import { integer, lazy, withOut, type Adder } from "./options.ts";

const LAYER = "the layer whose spans count (default: the newest)";

export function addWorkspaceCommands(add: Adder): void {
  withFilters(add("search", "list the notes that meet every condition given"))
    .option("--layer <layer>", LAYER)
    .option("--limit <n>", "how many to list", integer(1), 20)
    .option("--json", "print JSON")
    .action(lazy(() => import("./project/finding.ts"), "search"));
  withSpanFilters(add("entities", "list a layer's mentions, the commonest first"))
    .option("--layer <layer>", LAYER)
    .option("--limit <n>", "how many to list", integer(1), 20)
    .option("--json", "print JSON")
    .action(lazy(() => import("./project/finding.ts"), "entities"));
  add("qualify", "run the project's cues over a layer")
    .option("--layer <layer>", LAYER)
    .action(lazy(() => import("./project/changing.ts"), "qualify"));
  add("rename", "rename a category in every layer, or merge it into another")
    .argument("<category>")
    .argument("<name>")
    .action(lazy(() => import("./project/changing.ts"), "rename"));
  add("erase", "remove a patient's notes, or one note, for good")
    .addOption(new Option("--patient <id>", "the patient").conflicts("note"))
    .option("--note <number>", "the note's number, as `search` lists it", integer(1))
    .action(lazy(() => import("./project/changing.ts"), "erase"));

  add("agreement", "show how two annotators' layers agree")
    .argument("<first>")
    .argument("<second>")
    .option("--json", "print JSON")
    .action(lazy(() => import("./project/annotators.ts"), "agreement"));
  withOut(
    add("send", "write a person's layer and its notes, encrypted"),
    "the file to write (.cmlayer)",
  )
    .argument("<layer>")
    .action(lazy(() => import("./project/annotators.ts"), "send"));
  add("receive", "add a layer that another project sent")
    .argument("<file>")
    .action(lazy(() => import("./project/annotators.ts"), "receive"));
  withOut(add("log", "list the audit log, or write all of it as CSV"))
    .option("--limit <n>", "how many of the latest entries to list", integer(1), 50)
    .option("--json", "print JSON")
    .action(lazy(() => import("./project/finding.ts"), "log"));
}
