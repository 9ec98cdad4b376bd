import { Argument, Option, type Command } from "commander";
import { baseOption, int8Option, teacherOption } from "./model-options.ts";
import {
  integer,
  lazy,
  withFolds,
  withLearning,
  withMachine,
  withOut,
  withScoring,
  type Adder,
} from "./options.ts";

const MODEL =
  "a model in the project, a model file, a Hugging Face folder, or a bundled model's name";
const GOLD = "the gold layer (default: the one that came with the notes)";

function addMainJob(add: Adder): void {
  add("create", "create a project").action(lazy(() => import("./project/contents.ts"), "create"));
  withLearning(add("train", "train a model from a gold layer, a term list or both"))
    .option("--recipe <name>", "see `recipes`")
    .option("--name <name>", "the model's name (default: the recipe's)")
    .option("--gold <layer>", "the gold layer (default, without --terms: the only one)")
    .option("--dev <layer>", "gold for early stopping, instead of a part held out")
    .option("--terms <list>", "a term list in the project, or its file")
    .option("--no-unlabelled", "do not learn from the project's unlabelled notes")
    .option("--embeddings <name>", "for dnn: embeddings in the project, or their file")
    .option("--chunker <model>", "for bow: a model that tags noun phrases")
    .addOption(baseOption())
    .addOption(teacherOption())
    .action(lazy(() => import("./project/training.ts"), "train"));
  add("resume", "go on with a training that was interrupted")
    .argument("[training]", "its name (default: the only one)")
    .action(lazy(() => import("./project/training.ts"), "resume"));
  withMachine(add("tag", "tag notes into a new layer"))
    .requiredOption("--model <model>", MODEL)
    .addOption(int8Option())
    .option("--source <source>", "tag only this source's notes")
    .option("--name <name>", "the layer's name")
    .action(lazy(() => import("./project/layers.ts"), "tag"));
  const scoring = (name: string, description: string): Command =>
    withScoring(add(name, description))
      .option("--gold <layer>", GOLD)
      .option("--source <source>", "score only this source's notes");
  withMachine(scoring("score", "score a layer against a gold layer"))
    .option("--layer <layer>", "the layer to score (default: the last one tagged)")
    .addOption(
      new Option("--model <model>", "first tag the gold's notes with this").conflicts("layer"),
    )
    .addOption(int8Option().conflicts(["layer", "predicted"]))
    .addOption(
      new Option("--predicted <file>", "first import these predictions as a layer").conflicts([
        "layer",
        "model",
      ]),
    )
    .action(lazy(() => import("./project/layers.ts"), "score"));
  withFolds(
    withScoring(
      add("cross-validate", "score a recipe, each note by a model trained on the others"),
    ),
  )
    .option("--gold <layer>", "the gold layer (default: the only one)")
    .action(lazy(() => import("./project/layers.ts"), "crossValidate"));
  scoring("compare", "score two layers, and test whether they differ")
    .argument("<first>")
    .argument("<second>")
    .action(lazy(() => import("./project/layers.ts"), "compare"));
}

function addContents(add: Adder): void {
  const files = ["model", "terms", "embeddings"];
  add("list", "list what the project holds")
    .option("--json", "print JSON")
    .action(lazy(() => import("./project/contents.ts"), "list"));
  add("add", "copy a model, a term list or embeddings from a file into the project")
    .addArgument(new Argument("<kind>").choices(files))
    .argument("<file>")
    .option("--name <name>", "its name (default: the file's)")
    .action(lazy(() => import("./project/contents.ts"), "add"));
  withOut(add("save", "write a model, a term list or embeddings, unencrypted"), "the file to write")
    .addArgument(new Argument("<kind>").choices(files))
    .argument("<name>")
    .action(lazy(() => import("./project/contents.ts"), "save"));
  add("delete", "delete something from the project")
    .addArgument(new Argument("<kind>").choices(["source", "layer", ...files, "training"]))
    .argument("<name>")
    .action(lazy(() => import("./project/contents.ts"), "remove"));
  withLearning(add("embeddings", "learn embeddings from the project's unlabelled notes"))
    .option("--source <source>", "learn from this source's notes instead")
    .option("--name <name>", "their name")
    .action(lazy(() => import("./project/training.ts"), "embeddings"));
  add("neighbours", "list the tokens nearest to one")
    .argument("<token>")
    .option("--embeddings <name>", "which embeddings (default: the only ones)")
    .option("--count <n>", "how many", integer(1, 100), 10)
    .action(lazy(() => import("./project/training.ts"), "neighbours"));
}

export function addProjectCommands(add: Adder): void {
  addMainJob(add);
  addContents(add);
}
