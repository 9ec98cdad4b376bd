import type { teaching as english } from "../en/teaching.ts";
import { count } from "../numbers.ts";
import { counts } from "./counts.ts";

export const teaching: typeof english = {
  teach: {
    empty: {
      title: "Lär upp en modell på dina anteckningar",
      text: "Importera anteckningar, rätta det som en modell föreslår och träna om den på dina rättelser.",
    },
    review: {
      title: "1. Granska",
      hint: "De anteckningar som modellen är mest osäker på kommer först, för dem lär den sig mest av.",
    },
    layer: "Spara granskningen i",
    queue: {
      title: "Granskningskö",
      noSuggestions: "Ingen modell har gett förslag ännu. Kör en, eller börja utan förslag.",
      left: (notes) => `${counts.notes(notes)} att granska`,
      start: "Börja granska",
      finished: "Inga anteckningar återstår att granska.",
    },
    retrain: {
      title: "2. Träna om",
      hint: "Lär sig av de granskade anteckningarna och ger nya förslag för resten.",
      reviewed: (notes) => `${counts.notes(notes)} ${notes === 1 ? "granskad" : "granskade"}`,
      action: "Träna om",
      options: "Recept och termlista",
      done: (model, notes) => `”${model}” är klar och har gett förslag för ${counts.notes(notes)}.`,
    },
    measure: {
      title: "3. Mät",
      hint: "Rättade förslag gynnar modellen, så den mäts på ett slumpurval som annoteras blint.",
      sample: "Blint urval",
      noSample: "Dra urvalet först, så att ingen modell lär sig av det.",
      draw: "Dra ett blint urval…",
      progress: (done, notes) => `Blint urval: ${count(done)} av ${count(notes)} klara`,
      annotate: "Annotera blint",
    },
    curve: {
      title: "F1 mot antal granskade anteckningar",
      reviewed: "Granskade anteckningar",
      none: "Varje omträning ger kurvan en ny punkt.",
      basis: (notes) => `Strikt F1 på ${counts.notes(notes)}. Intervallen är 95-procentiga.`,
      leftOut: (notes) => `Utelämnat: ${counts.notes(notes)} som en modell har lärt sig av.`,
    },
  },
  origin: {
    title: "Förifyllt av",
    nothing: "Inget",
    unknown: "Okänt",
    sentence: (layer) => {
      if (layer) return `Förifyllt av ”${layer}”`;
      return layer === null ? "Annoterat utan förslag" : "Okänt om det var förifyllt";
    },
  },
};
