import { mkdirSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { accuracy, spacy } from "./accuracy.ts";
import { bilstm } from "./bilstm.ts";
import { kills } from "./kills.ts";
import { negation } from "./negation.ts";
import { chinese, swedish } from "./papers.ts";
import { reader } from "./reader.ts";
import { FOLDER } from "./runs.ts";
import { scale } from "./scale.ts";
import { scoring } from "./scoring.ts";
import { spark } from "./spark.ts";
import { bilstmSpeed, crfSpeed, fastSpeed, streaming } from "./speed.ts";
import { toolFormats } from "./tool-formats.ts";
import { distilling, transformerAccuracy } from "./transformer-accuracy.ts";
import { transformerParity, transformerSpeed } from "./transformers.ts";
import { mainJob } from "./window.ts";
import { largeProject, PASSPHRASE, workspaceCalls } from "./workspace.ts";

const parts: Record<string, () => Promise<void>> = {
  bilstm,
  window: mainJob,
  swedish,
  "bilstm-speed": bilstmSpeed,
  chinese,
  "crf-speed": crfSpeed,
  accuracy,
  spacy,
  "fast-speed": fastSpeed,
  streaming,
  scoring,
  negation,
  "workspace-calls": workspaceCalls,
  workspace: async () => reader(await largeProject(), PASSPHRASE),
  "tool-formats": toolFormats,
  "transformer-parity": transformerParity,
  "transformer-accuracy": transformerAccuracy,
  distilling,
  "transformer-speed": transformerSpeed,
  kills,
  spark,
  scale,
};
const groups: Record<string, string[]> = {
  papers: ["swedish", "chinese", "crf-speed"],
  transformer: ["transformer-parity", "transformer-accuracy", "distilling", "transformer-speed"],
  fast: ["accuracy", "spacy", "fast-speed", "streaming"],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { resume: { type: "boolean" } },
});
const chosen =
  positionals.length > 0 ? positionals.flatMap((name) => groups[name] ?? name) : Object.keys(parts);
if (chosen.some((name) => !(name in parts))) {
  console.error(`Choose among: ${[...Object.keys(groups), ...Object.keys(parts)].join(", ")}.`);
  process.exit(2);
}
if (!values.resume) rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) await parts[name]();
