import { counts } from "./counts.ts";

export const vocabulary = {
  terms: {
    empty: {
      title: "No term lists yet",
      text: "With a list of terms, a model can be trained without any annotated notes. Import a table with the columns term and label, or pick branches of a taxonomy such as ICD, ATC, MeSH or SNOMED CT.",
    },
    lists: "Term lists",
    import: "Import a list…",
    create: { title: "New list", action: "Create" },
    rename: { title: "Rename this list", action: "Rename" },
    edit: { title: "Edit the term", action: "Save" },
    delete: {
      label: "Delete this list",
      consequence: "Models that were trained on it stay. This cannot be undone.",
    },
    train: "Train from it",
    term: "Term",
    newTerm: "New term",
    add: "Add",
    added: (term: string) => `Added “${term}”.`,
    editNamed: (term: string) => `Edit ${term}`,
    removeNamed: (term: string) => `Remove ${term}`,
    search: "Search the list",
    show: "Show",
    allCategories: "All categories",
    noMatch: "No term matches.",
    noTerms: "The list is empty. Add a term above.",
  },
  taxonomy: {
    open: "From a taxonomy…",
    title: "Terms from a taxonomy",
    action: "Make the list",
    intro:
      "Load MeSH tree numbers, a table of ICD or ATC codes, a table with parent codes, or the folder of a SNOMED CT RF2 release.",
    loadFiles: "Load files…",
    loadFolder: "Load a folder…",
    taxonomy: "Taxonomy",
    named: (name: string, nodes: number) => `${name} (${counts.nodes(nodes)})`,
    search: "Search by name or code",
    firstCategory: "disorder",
    tree: "Nodes",
    under: (name: string) => `Nodes under ${name}`,
    noMatch: "No node matches.",
    picked: "Picked nodes",
    howToPick:
      "Name a category, then tick its nodes. Each brings everything below it. Name another category to go on.",
  },
  embeddings: {
    empty: {
      title: "No embeddings yet",
      text: "Embeddings capture which words are used alike. Learn them from unlabelled notes or import word2vec text, then explore them here or start a dnn model from them.",
    },
    learn: { title: "Learn embeddings", action: "Learn" },
    source: {
      label: "Learn from",
      hint: "More text gives better embeddings. It needs no annotations.",
      none: "All unlabelled notes",
    },
    import: "Import embeddings…",
    export: {
      title: "Embeddings hold words from your notes",
      text: "The file lists its vocabulary, names included, and is not encrypted. Treat it as patient data wherever the notes are.",
      action: "Export the embeddings…",
    },
    delete: {
      label: "Delete these embeddings",
      consequence: "Models that started from them stay. This cannot be undone.",
    },
    size: ({ tokens, width }: { tokens: number; width: number }) =>
      `${counts.tokens(tokens)}, ${width} dimensions`,
    done: (name: string) => `The embeddings ${name} are ready.`,
    token: {
      label: "Token",
      hint: "Type a word, or one Chinese character, to see those that are used most like it.",
    },
    neighbours: "Nearest neighbours",
    neighbour: "Neighbour",
    cosine: "Cosine similarity",
    unknown: "These embeddings do not have that token.",
  },
};
