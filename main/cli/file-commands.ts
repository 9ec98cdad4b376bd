import type { Command } from "commander";
import { withCues } from "./cue-commands.ts";
import { withInput } from "./input-options.ts";
import { baseOption, int8Option, teacherOption } from "./model-options.ts";
import {
  integer,
  lazy,
  renamings,
  repeated,
  withFolds,
  withLearning,
  withMachine,
  withOut,
  withScoring,
} from "./options.ts";

const MODEL = "a model file, a Hugging Face folder, or a bundled model's name";

function addMainJob(program: Command): void {
  withLearning(withInput(withOut(program.command("train"), "the model file to write")))
    .description("train a model from gold notes, a term list or both")
    .argument("[gold...]", "annotated files")
    .option("--recipe <name>", "see `recipes`")
    .option("--terms <file>", "a table with the columns term and label")
    .option("--unlabelled <file>", "notes without labels (repeatable)", repeated)
    .option("--dev <file>", "gold for early stopping, instead of a part held out")
    .option("--embeddings <file>", "for dnn: word2vec text, or a model that holds embeddings")
    .option("--chunker <model>", "for bow: a model that tags noun phrases")
    .addOption(baseOption())
    .addOption(teacherOption())
    .option("--resume", "go on from the checkpoint of an interrupted run")
    .action(lazy(() => import("./files/train.ts"), "train"));

  withCues(withMachine(withInput(withOut(program.command("tag")))))
    .description("tag notes, and print them as JSONL")
    .argument("<input...>", "files or folders; - is standard input")
    .requiredOption("--model <model>", MODEL)
    .addOption(int8Option())
    .option("--to <format>", "the output's format", "jsonl")
    .action(lazy(() => import("./files/tag.ts"), "tag"));

  const scoring = (name: string): Command =>
    withMachine(withScoring(withInput(program.command(name))))
      .option("--model <model>", MODEL, repeated)
      .addOption(int8Option())
      .option("--predicted <file>", "notes that are already tagged", repeated)
      .option("--predicted-from <format>", "their format, instead of recognising it");
  scoring("score")
    .description("score a model or its predictions against gold")
    .argument("<gold>", "annotated notes; alone, a file with gold and predicted columns")
    .action(lazy(() => import("./files/score.ts"), "score"));
  scoring("compare")
    .description("score two models or predictions, and test whether they differ")
    .argument("<gold>", "annotated notes")
    .action(lazy(() => import("./files/score.ts"), "compare"));
  withFolds(withScoring(withInput(program.command("cross-validate"))))
    .description("score a recipe, each note by a model trained on the others")
    .argument("<gold>", "annotated notes")
    .addOption(baseOption())
    .action(lazy(() => import("./files/score.ts"), "crossValidate"));
}

function addEmbeddings(embeddings: Command): void {
  const source = "word2vec text, or a model that holds embeddings";
  withLearning(withInput(withOut(embeddings.command("train"), "the word2vec text to write")))
    .description("learn embeddings from unlabelled notes")
    .argument("<input...>")
    .action(lazy(() => import("./files/embeddings.ts"), "train"));
  withOut(embeddings.command("export"), "the word2vec text to write")
    .description("write the embeddings that a model holds")
    .argument("<model>", MODEL)
    .action(lazy(() => import("./files/embeddings.ts"), "write"));
  embeddings
    .command("neighbours")
    .description("list the tokens nearest to one")
    .argument("<embeddings>", source)
    .argument("<token>")
    .option("--count <n>", "how many", integer(1), 10)
    .action(lazy(() => import("./files/embeddings.ts"), "neighbours"));
}

function addTerms(terms: Command): void {
  const taxonomy = (name: string): Command =>
    terms
      .command(name)
      .argument("<taxonomy...>", "a table, or the files of a SNOMED CT release")
      .option("--encoding <name>", "such as windows-1252 (default: utf-8)");
  taxonomy("browse")
    .description("list a taxonomy's roots, a node's children, or the nodes that match a search")
    .option("--under <code>", "list this node's children")
    .option("--search <words>", "find nodes by code or name")
    .action(lazy(() => import("./files/terms.ts"), "browse"));
  withOut(taxonomy("pick"), "the term list to write")
    .description("make a term list of some nodes and all their descendants")
    .requiredOption("--node <code,code=category>", "nodes for a category (repeatable)", renamings)
    .action(lazy(() => import("./files/terms.ts"), "pick"));
}

export function addFileCommands(program: Command): void {
  addMainJob(program);
  addEmbeddings(program.command("embeddings").description("learn and inspect token embeddings"));
  addTerms(program.command("terms").description("make term lists from taxonomies"));
  program
    .command("recipes")
    .description("list the recipes and their settings")
    .option("--json", "print JSON")
    .action(lazy(() => import("./files/catalogue.ts"), "recipes"));
  program
    .command("models")
    .description("list the bundled models, or print one model's card")
    .argument("[model]", MODEL)
    .action(lazy(() => import("./files/catalogue.ts"), "models"));
  program
    .command("demo")
    .description("tag and score a few synthetic notes")
    .action(lazy(() => import("./project/demo.ts"), "demo"));
}
