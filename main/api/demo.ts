import { join } from "node:path";
import { bundledModels, DEMO_FOLDER } from "../workflows/bundled.ts";
import { tagStep } from "./handlers/layers.ts";
import { importStep } from "./handlers/exchange.ts";
import { importTermsStep } from "./handlers/term-lists.ts";
import { trainStep } from "./handlers/training.ts";
import type { Project, Steps } from "./project.ts";
import type { ModelId } from "./types.ts";

const LANGUAGES = ["Swedish", "Chinese", "English"];
const MACHINE = { threads: 1, device: "cpu" } as const;
const READING = { brackets: false, lines: false, conllNote: "sentence" } as const;

/** The bundled model of the language if there is one, else a dictionary of the demo's terms. */
async function modelFor(project: Project, steps: Steps, language: string): Promise<ModelId> {
  const file = language.toLowerCase();
  const terms = await importTermsStep(
    steps,
    { path: join(DEMO_FOLDER, `${file}-terms.tsv`) },
    `${language} terms`,
  );
  if (bundledModels().has(file)) return file;
  const plan = { recipe: "dictionary", settings: {}, seed: 1, ...MACHINE };
  const request = {
    ...plan,
    name: `${language} dictionary`,
    termList: terms.id,
    unlabelledUpTo: 0,
  };
  return (await trainStep(project, steps, request)).id;
}

/** Imports and tags the synthetic notes by the same steps as a user's own, in one job. */
export function fillDemo(project: Project): Promise<void> {
  return project.job(
    { kind: "import", name: "Demo", changes: ["sources", "layers", "termLists", "models"] },
    async (steps) => {
      for (const language of LANGUAGES) {
        const paths = [join(DEMO_FOLDER, `${language.toLowerCase()}.jsonl`)];
        const { source } = await importStep(
          steps,
          { ...READING, paths },
          `${language} (synthetic)`,
        );
        project.log({
          action: "imported",
          thing: "source",
          name: source.name,
          notes: source.notes,
        });
        const model = await modelFor(project, steps, language);
        await tagStep(steps, {
          model,
          source: source.id,
          name: `${language} (tagged)`,
          ...MACHINE,
        });
      }
    },
  );
}
