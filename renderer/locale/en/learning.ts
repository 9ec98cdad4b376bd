import { percent } from "../numbers.ts";
import { counts } from "./counts.ts";

export const learning = {
  models: {
    empty: {
      title: "No models yet",
      text: "Train one from annotated notes or a term list, or import a model file or a Hugging Face folder that you were sent.",
    },
    groups: {
      running: "In training",
      stopped: "Stopped",
      project: "In this project",
      bundled: "Comes with Chartmark",
    },
    import: "Import a model…",
    importFolder: "Hugging Face folder…",
    base: {
      name: "Base model",
      text: "This model has no categories, so it cannot tag. To fine-tune it, train a model with the recipe transformer. If it was meant to tag, ask the sender for a token classifier with named labels.",
    },
    imported: (name: string) => `The model is in the project, as ${name}.`,
    export: {
      title: "This model can hold words from your notes",
      text: "The file is not encrypted. Treat it as patient data wherever the notes are.",
      action: "Export the model…",
    },
    delete: {
      label: "Delete this model",
      consequence: "The layers that it made stay. This cannot be undone.",
    },
    deleteTraining: {
      label: "Delete this training",
      consequence: "What it has learned so far is lost.",
    },
    stoppedAt: (share: number) => `Stopped at ${percent(share)}`,
    resume: "Resume",
    chunker: "Noun-phrase model",
    bundledChunker: "Swedish, built in",
    card: {
      categories: "Categories",
      learnedFrom: "Learned from",
      taught: "Tagged by a teacher",
      folder: "Hugging Face model",
      checksum: "SHA-256 of its weights",
      device: "Device",
      settings: "Settings",
    },
  },
  train: {
    title: "Train a model",
    action: "Train",
    needsData:
      "A model learns from annotated notes, a term list or both. Choose one here, or first import one under Notes or Terms.",
    gold: { label: "Annotated notes", hint: "Keep other annotated notes aside, to score it on." },
    termList: { label: "Term list", hint: "Enough by itself, when nothing is annotated." },
    recipe: "Recipe",
    recommended: (name: string) => `${name} (recommended)`,
    recipes: {
      fast: "A small neural network for any language. The best choice for most work.",
      dictionary: "Finds the terms and mentions that it was given, and no others.",
      crf: "A conditional random field over words and their neighbours.",
      "char-bilstm": "The character-level BiLSTM of Almgren et al. 2016.",
      bow: "The noun-phrase baseline of Almgren et al. 2016.",
      dnn: "The sentence-level network of Wu et al. 2015.",
      transformer: "Fine-tunes a Hugging Face model. Often the most accurate, and the slowest.",
    } as Record<string, string | undefined>,
    base: { label: "Base model", hint: "BERT, DistilBERT, RoBERTa or XLM-RoBERTa" },
    teacher: { label: "Teacher", hint: "Also learn from what it finds in the unlabelled notes." },
    estimate: {
      waiting: "Working out how long it will take…",
      result: (time: string) =>
        `Takes about ${time} on this computer's processor. You can stop and resume.`,
    },
    advanced: "Advanced",
    seed: { label: "Seed", hint: "The same seed and threads give the same result" },
    threads: { label: "Threads", hint: "Leave empty to use every core" },
    dev: {
      label: "Validation notes",
      hint: "For early stopping and choosing settings",
      none: "Hold out part of the training notes",
    },
    embeddings: { label: "Embeddings", none: "Learn from the unlabelled notes" },
    unlabelled: {
      label: "Use the unlabelled notes",
      hint: "Never those in a gold layer or a sample",
    },
    done: (name: string) => `The model ${name} is ready.`,
  },
  tag: {
    title: "Tag notes",
    action: "Tag",
    model: "Model",
    finds: (categories: string[]) => `Finds ${categories.join(", ")}.`,
    newLayer: "The spans go into a new layer. No other layer is changed.",
    int8: {
      label: "Run in int8",
      hint: "Over twice as fast, and a few spans may differ. A report records this choice.",
    },
    noModels: "There is no model yet. Train or import one under Models.",
    noNotes: "There are no notes yet. Import some under Notes.",
    done: (spans: number, notes: number, device?: string) =>
      `Found ${counts.spans(spans)} in ${counts.notes(notes)}${device ? `, on the ${device}` : ""}.`,
  },
  device: {
    label: "Device",
    choices: {
      auto: { name: "Automatic", hint: "Uses a graphics card where that is faster." },
      cpu: { name: "Processor (CPU)", hint: "Works on every computer." },
      gpu: { name: "Graphics card (GPU)", hint: "Fails if there is none." },
    },
    providers: {
      cpu: "CPU",
      webgpu: "GPU (WebGPU)",
      dml: "GPU (DirectML)",
      coreml: "GPU (CoreML)",
      cuda: "GPU (CUDA)",
    },
    fallbacks: {
      "no-gpu": "no GPU was found",
      "small-job": "the job was too small for a GPU",
      "gpu-slower": "the GPU was slower",
      "gpu-differs": "the GPU gave other results",
      "gpu-failed": "the GPU failed",
    },
    fellBack: (device: string, reason: string) => `${device} (${reason})`,
  },
  loss: {
    title: "Loss",
    hint: "Lower is better. Once the validation loss stops falling, more training does not help.",
    waiting: "The curve appears once training is under way.",
    epochs: "Passes over the data",
    latest: "Latest loss",
    training: "Training",
    validation: "Validation",
  },
};
