import type { overview as english } from "../en/overview.ts";
import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

export const overview: typeof english = {
  pages: { shown: (first, last, total) => `${count(first)}–${count(last)} av ${count(total)}` },
  entities: {
    part: "Visa",
    parts: { mentions: { name: "Omnämnanden" }, categories: { name: "Kategorier" } },
    empty: {
      title: "Inga entiteter ännu",
      text: "När anteckningar har taggats eller annoterats listas det de nämner här, med det vanligaste först.",
    },
    noMatch: {
      title: "Inget omnämnande matchar",
      text: "Prova ett annat ord eller ett annat lager.",
    },
    widen: "Sök i alla kategorier och bestämningar",
    search: "Sök omnämnanden",
    allCategories: "Alla kategorier",
    count: "Räkna",
    everything: "Alla omnämnanden",
    counted: {
      affirmed: (spans) => `${count(spans)} ${spans === 1 ? "bekräftat" : "bekräftade"}`,
      negated: (spans) => `${count(spans)} ${spans === 1 ? "negerat" : "negerade"}`,
      possible: (spans) => `${count(spans)} ${spans === 1 ? "möjligt" : "möjliga"}`,
      historical: (spans) => `${count(spans)} tidigare`,
      other: (spans) => `${count(spans)} om annan person`,
    },
    counting: "Räknar…",
    different: (mentions) => `${counts.mentions(mentions)}, vanligast först`,
    contexts: "I sitt sammanhang",
    contextsOf: "Nämns som",
    openAll: "Öppna i Anteckningar",
    firstOnly: (notes) =>
      `Här visas de första ${count(notes)}. Öppna i Anteckningar för att se alla.`,
    unqualified: {
      text: "Inget i det här importerade lagret är märkt som negerat, så ”ingen feber” räknas som ett fynd.",
      action: "Hitta negationer",
      done: (changed) => `Signalorden gav bestämningar åt ${counts.spans(changed)}.`,
    },
  },
  categories: {
    title: "Kategorier",
    hint: "Namn och färg gäller i projektets alla lager.",
    none: "Det finns inga kategorier ännu.",
    spans: "Markeringar",
    colour: "Färg",
    colourOf: (category) => `Färg för ${category}`,
    colours: [
      "Blå",
      "Orange",
      "Grön",
      "Rosa",
      "Gul",
      "Indigo",
      "Vinröd",
      "Grå",
      "Röd",
      "Turkos",
      "Lila",
      "Lime",
    ],
    undo: "Ångra senaste namnbytet",
    add: {
      open: "Lägg till en kategori…",
      title: "Lägg till en kategori",
      action: "Lägg till",
      taken: "Det finns redan en kategori med det namnet.",
    },
    rename: {
      open: "Byt namn…",
      title: (category) => `Byt namn på ”${category}”`,
      action: "Byt namn",
      hint: "En modell behåller de namn som den tränades med.",
    },
    merge: {
      open: "Slå ihop…",
      title: (category) => `Slå ihop ”${category}”`,
      action: "Slå ihop",
      into: "Med",
      effect: (from, to) =>
        `Varje markering av ”${from}” blir ”${to}”, i alla lager. Du kan ångra det tills projektet låses.`,
    },
  },
  patients: {
    empty: {
      title: "Inga patienter ännu",
      text: "Här samlas anteckningar efter sitt patientfält. Importera anteckningar som har ett sådant, till exempel en tabell med en patientkolumn.",
    },
    noMatch: { title: "Ingen patient matchar", text: "Prova en annan del av patientens id." },
    search: "Sök på patient-id",
    undated: "Datum saknas",
    timeline: "Anteckningar i datumordning",
    read: "Läs",
    readNamed: (note) => `Läs ${note}`,
    more: (entities) => `och ${count(entities)} till`,
    noEntities: "Inga entiteter i den här anteckningen.",
    notCovered: "Anteckningen är inte taggad eller granskad i lagret som visas.",
    erase: "Ta bort patienten…",
  },
  erase: {
    effect: (notes) =>
      `Detta tar bort ${counts.notes(notes)} ur projektet, med alla markeringar och sökposter. Det går inte att ångra.`,
    learned:
      "Dessa har lärt sig av texten och kan ha kvar ord ur den. Ta bort eller träna om dem för att bli av med alla spår.",
    learners: "Det som har lärt sig av texten",
    kinds: { model: "Modell", embeddings: "Ordvektorer", training: "Stoppad träning" },
    trained: "tränad på den",
    read: "kan ha läst den",
    noLearners: "Ingen modell i projektet har tränats på texten.",
    copies: "Säkerhetskopior och exporterade filer ändras inte.",
    done: (notes) => `Tog bort ${counts.notes(notes)}.`,
    doneWith: (notes, learners) =>
      `Tog bort ${counts.notes(notes)}. Spår kan finnas kvar i: ${learners.join(", ")}.`,
  },
};
