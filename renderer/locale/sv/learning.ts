import type { learning as english } from "../en/learning.ts";
import { percent } from "../numbers.ts";
import { counts } from "./counts.ts";

export const learning: typeof english = {
  models: {
    empty: {
      title: "Inga modeller än",
      text: "Träna en på annoterade anteckningar eller en termlista, eller importera en modellfil eller en Hugging Face-mapp som du har fått.",
    },
    groups: {
      running: "Tränas",
      stopped: "Stoppade",
      project: "I projektet",
      bundled: "Ingår i Chartmark",
    },
    import: "Importera en modell…",
    importFolder: "Hugging Face-mapp…",
    base: {
      name: "Basmodell",
      text: "Modellen har inga kategorier och kan därför inte tagga. Finjustera den genom att träna en modell med receptet transformer. Om den var tänkt att tagga, be avsändaren om en tokenklassificerare med namngivna etiketter.",
    },
    imported: (name) => `Modellen finns nu i projektet, som ${name}.`,
    export: {
      title: "Modellen kan innehålla ord ur dina anteckningar",
      text: "Filen är inte krypterad. Hantera den som patientdata om anteckningarna är det.",
      action: "Exportera modellen…",
    },
    delete: {
      label: "Ta bort modellen",
      consequence: "Lagren som den har skapat finns kvar. Det går inte att ångra.",
    },
    deleteTraining: {
      label: "Ta bort träningen",
      consequence: "Det som den har lärt sig hittills går förlorat.",
    },
    stoppedAt: (share) => `Stoppad vid ${percent(share)}`,
    resume: "Återuppta",
    chunker: "Modell för nominalfraser",
    bundledChunker: "Svensk, inbyggd",
    card: {
      categories: "Kategorier",
      learnedFrom: "Tränad på",
      taught: "Taggat av en lärarmodell",
      folder: "Hugging Face-modell",
      checksum: "Vikternas SHA-256",
      device: "Enhet",
      settings: "Inställningar",
    },
  },
  train: {
    title: "Träna en modell",
    action: "Träna",
    needsData:
      "En modell lär sig av annoterade anteckningar, en termlista eller båda. Välj här, eller importera först under Anteckningar eller Termer.",
    gold: {
      label: "Annoterade anteckningar",
      hint: "Spara andra annoterade anteckningar till utvärderingen.",
    },
    termList: { label: "Termlista", hint: "Räcker ensam när inget är annoterat." },
    recipe: "Recept",
    recommended: (name) => `${name} (rekommenderas)`,
    recipes: {
      fast: "Ett litet neuronnät för alla språk. Bäst för det mesta.",
      dictionary: "Hittar de termer och omnämnanden som den har fått, och inga andra.",
      crf: "Ett villkorat slumpfält (CRF) över ord och deras grannar.",
      "char-bilstm": "Den teckenbaserade BiLSTM-modellen i Almgren m.fl. 2016.",
      bow: "Nominalfrasbaslinjen i Almgren m.fl. 2016.",
      dnn: "Nätet på meningsnivå i Wu m.fl. 2015.",
      transformer: "Finjusterar en Hugging Face-modell. Ofta träffsäkrast, men långsammast.",
    },
    base: { label: "Basmodell", hint: "BERT, DistilBERT, RoBERTa eller XLM-RoBERTa" },
    teacher: {
      label: "Lärarmodell",
      hint: "Lär också av det den hittar i oannoterade anteckningar.",
    },
    estimate: {
      waiting: "Beräknar hur lång tid det tar…",
      result: (time) => `Tar ungefär ${time} på datorns processor. Du kan stoppa och återuppta.`,
    },
    advanced: "Avancerat",
    seed: { label: "Slumpfrö", hint: "Samma frö och antal trådar ger samma resultat" },
    threads: { label: "Trådar", hint: "Lämna tomt för att använda alla kärnor" },
    dev: {
      label: "Valideringsanteckningar",
      hint: "För tidigt stopp och val av inställningar",
      none: "Avsätt en del av träningsanteckningarna",
    },
    embeddings: { label: "Ordvektorer", none: "Lär av de oannoterade anteckningarna" },
    unlabelled: {
      label: "Använd de oannoterade anteckningarna",
      hint: "Aldrig de som ingår i ett facit eller ett urval",
    },
    done: (name) => `Modellen ${name} är klar.`,
  },
  tag: {
    title: "Tagga anteckningar",
    action: "Tagga",
    model: "Modell",
    finds: (categories) => `Hittar ${categories.join(", ")}.`,
    newLayer: "Markeringarna hamnar i ett nytt lager. Inget annat lager ändras.",
    int8: {
      label: "Kör i int8",
      hint: "Mer än dubbelt så snabbt, och enstaka markeringar kan skilja. Valet anges i rapporten.",
    },
    noModels: "Det finns ingen modell än. Träna eller importera en under Modeller.",
    noNotes: "Det finns inga anteckningar än. Importera under Anteckningar.",
    done: (spans, notes, device) =>
      `Hittade ${counts.spans(spans)} i ${counts.notes(notes)}${device ? `, på ${device}` : ""}.`,
  },
  device: {
    label: "Enhet",
    choices: {
      auto: { name: "Automatiskt", hint: "Använder grafikkortet när det går fortare." },
      cpu: { name: "Processor (CPU)", hint: "Fungerar på alla datorer." },
      gpu: { name: "Grafikkort (GPU)", hint: "Misslyckas om det inte finns något." },
    },
    providers: {
      cpu: "CPU",
      webgpu: "GPU (WebGPU)",
      dml: "GPU (DirectML)",
      coreml: "GPU (CoreML)",
      cuda: "GPU (CUDA)",
    },
    fallbacks: {
      "no-gpu": "inget grafikkort hittades",
      "small-job": "jobbet var för litet för ett grafikkort",
      "gpu-slower": "grafikkortet var långsammare",
      "gpu-differs": "grafikkortet gav andra resultat",
      "gpu-failed": "grafikkortet fungerade inte",
    },
    fellBack: (device, reason) => `${device} (${reason})`,
  },
  loss: {
    title: "Förlust",
    hint: "Lägre är bättre. När valideringsförlusten slutar sjunka hjälper inte mer träning.",
    waiting: "Kurvan visas när träningen har kommit igång.",
    epochs: "Varv genom materialet",
    latest: "Senaste förlust",
    training: "Träning",
    validation: "Validering",
  },
};
