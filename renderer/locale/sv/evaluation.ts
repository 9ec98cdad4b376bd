import type { Evaluation, Focus } from "../../../main/api/types.ts";
import { pValue } from "../../../main/report/words.ts";
import type { evaluation as english } from "../en/evaluation.ts";
import { count, ratio } from "../numbers.ts";
import { counts } from "./counts.ts";

const unitOf = ({ patients }: Evaluation): string => (patients > 0 ? "patient" : "anteckning");

function subjectOf({ count: kind, category, against }: Focus): string {
  if (against) return `${category} i facit, hittat som ${against}`;
  const kinds = {
    gold: "Facits markeringar",
    correct: "Rätta markeringar",
    missed: "Missade markeringar",
    spurious: "Felaktiga markeringar",
  };
  const name = against === null && kind === "gold" ? kinds.missed : kinds[kind];
  return `${name}${category ? ` av ${category}` : ""}${against === null ? " utan motsvarighet" : ""}`;
}

export const evaluation: typeof english = {
  evaluate: {
    results: "Resultat",
    layer: "Modellens lager",
    second: "Jämför med",
    gold: "Facit",
    mode: "Matchning",
    modes: {
      strict: {
        name: "Strikt",
        hint: "En markering är rätt när början, slut och kategori är desamma som i facit.",
      },
      overlap: {
        name: "Överlapp",
        hint: "En markering är rätt när den delar ett tecken med en av samma kategori i facit.",
      },
      boundaries: {
        name: "Bara gränser",
        hint: "En markering är rätt när början och slut är desamma som i facit, oavsett kategori.",
      },
      classification: {
        name: "Bara klassificering",
        hint: "Modellen får facits gränser och anger bara kategorin.",
      },
      adjusted: {
        name: "Justerad till nominalfraser",
        hint: "Facits markeringar vidgas först till nominalfraserna runt dem.",
      },
    },
    resolve: "Välj facit och kör modellen…",
    merge: {
      open: "Koppla kategorier…",
      title: "Koppla kategorier",
      action: "Använd",
      usedBy: "Används av",
      sides: (model, gold) => (model ? (gold ? "Båda" : "Modellen") : "Facit"),
      countAs: "Räkna som",
      countNamedAs: (category) => `Räkna ${category} som`,
      ignore: "Bortse från den",
      proposed: "Trolig motsvarighet",
      allSpurious: "Alla räknas som felaktiga",
      allMissed: "Alla räknas som missade",
      applied: (merges) =>
        merges
          .map(({ from, to }) =>
            to === null ? `Bortser från ${from}.` : `Räknar ${from} som ${to}.`,
          )
          .join(" "),
    },
    measures: { precision: "Precision", recall: "Täckning", f1: "F1" },
    counts: { gold: "I facit", correct: "Rätta", missed: "Missade", spurious: "Felaktiga" },
    range: (interval, format) =>
      interval ? `${format(interval[0])} till ${format(interval[1])}` : "för få för intervall",
    explained: {
      f1: () => "Väger samman precision och täckning",
      precision: ({ correct, found }) => `${count(correct)} rätt av ${count(found)} hittade`,
      recall: ({ correct, gold }) => `Hittade ${count(correct)} av ${counts.spans(gold)} i facit`,
    },
    total: "Totalt",
    macro: "Makromedelvärde",
    byCategory: "Resultat per kategori",
    scoresOf: (layer) => `Resultat för ${layer}`,
    basis: (scored, device) =>
      `${counts.notes(scored.notes)}${scored.patients > 0 ? ` om ${counts.patients(scored.patients)}` : ""}${device ? `, taggning på ${device}` : ""}. Intervallen är 95-procentiga, räknade per ${unitOf(scored)}. Varje antal öppnar sina markeringar.`,
    chart: { title: "F1 per kategori", hint: "Med 95-procentiga intervall" },
    curve: {
      title: "Precision mot täckning",
      hint: "Varje punkt behåller bara markeringar med minst den säkerheten",
    },
    noConfidences: (layer) => `${layer} (säkerhet saknas)`,
    byMode: "Sätt att matcha",
    score: "Beräkna",
    needsModel: "Kräver modellen",
    errors: "Fel",
    errorsOf: (layer) => `Fel i ${layer}`,
    confusion: {
      title: "Förväxlingar",
      hint: "Raderna är facits kategorier och kolumnerna modellens. En markering där bara kategorin är fel står i den kategorins kolumn, inte under Missade.",
    },
    commonest: { missed: "Vanligaste missarna", spurious: "Vanligaste felaktiga fynden" },
    breakdown: {
      title: "Uppdelningar",
      novelty: "Kända och nya omnämnanden",
      noveltyHint: "Omnämnanden som inte fanns i träningen visar hur väl modellen generaliserar",
      mentions: "Omnämnanden",
      seen: "Kända från träningen",
      unseen: "Nya",
      metadata: "Efter metadata",
      metadataHint: "Rapporten får samma uppdelning, men grupper under tio patienter slås ihop",
      field: "Dela upp efter",
      by: (field) => `Resultat efter ${field}`,
      others: "Alla övriga",
      group: (name, notes) => `${name} (${counts.notes(notes)})`,
    },
    leftOut: (notes) =>
      `Utelämnat: ${counts.notes(notes)} som modellen har tränats på och som skulle gynna den.`,
    overlapUnknown:
      "Okänt överlapp: det finns ingen uppgift om vilka anteckningar modellen har tränats på.",
    prefilled: (layer) =>
      `Facit förifylldes av ”${layer}”, vilket gynnar den modellen och liknande.`,
    ignored: (spans) => `Kopplingen bortser från ${counts.spans(spans)} i facit.`,
    notInGold: (categories) =>
      `Facit saknar ${categories.join(", ")}. Koppla kategorierna om samma sak har ett annat namn där.`,
    comparison: {
      name: "Jämförelse",
      difference: "Första minus andra",
      better: (layer) => `”${layer}” har högre F1`,
      tie: "Ingen tydlig skillnad i F1 mellan de två",
      wins: ({ wins }, [first, second], scored) =>
        `Per ${unitOf(scored)} är ”${first}” bättre i ${count(wins.first)} fall och ”${second}” i ${count(wins.second)}.`,
      test: ({ wilcoxon: { statistic, p } }, scored) =>
        `Wilcoxons teckenrangtest, tvåsidigt, på F1 per ${unitOf(scored)}: W = ${count(statistic)}; ${pValue(p, ratio)}.`,
    },
  },
  guide: {
    title: "Ny utvärdering",
    back: "Tillbaka till resultaten",
    gold: {
      title: "Välj facit",
      text: "Facit är anteckningar som en människa har annoterat. Modellen mäts mot det.",
      none: "Det finns inget facit ännu. Annotera ett slumpurval av dina anteckningar, eller importera annoterade.",
      noNotes: "Importera först anteckningar, med eller utan annoteringar.",
      option: (name, notes, spans) => `${name} (${counts.notes(notes)}, ${counts.spans(spans)})`,
      sample: "Annotera ett urval…",
      another: "Nytt urval…",
      more: "Annotera mer av urvalet",
      resume: "Annotera",
    },
    model: {
      title: "Välj modell",
      text: "Den körs på den här datorn. Anteckningar som den har tränats på utelämnas.",
      add: "Lägg till en modellfil…",
      import: "Importera prediktioner…",
      predictions: (layer) => `Prediktioner: ${layer}`,
      orFolds:
        "Eller se hur väl en modell skulle lära sig av detta facit: varje femtedel av patienterna taggas av en modell som har tränats på resten.",
      folds: "Korsvalidera",
    },
    mapping: {
      title: "Koppla kategorierna",
      text: "Räkna en kategori som en annan, eller bortse från den, lika på båda sidor. Inget lager ändras.",
    },
    run: "Kör utvärderingen",
  },
  examples: {
    subject: subjectOf,
    mention: (mention) => `”${mention}”`,
    list: "Exempel",
    sides: { gold: "Facit: ", predicted: "Modell: " },
  },
  report: {
    open: "Rapport…",
    title: "Rapport att skicka",
    action: "Spara…",
    fileName: "Utvärderingsrapport",
    intro:
      "Bara det som förhandsvisas lämnar datorn. Rapporten är på engelska och innehåller utöver antal bara dessa namn.",
    kinds: { layer: "Lager", category: "Kategorier", field: "Fält", group: "Grupper" },
    realNames: "Använd gruppernas riktiga namn",
    formats: {
      pdf: { name: "PDF" },
      html: { name: "HTML-sida" },
      csv: { name: "CSV för kalkylprogram" },
      json: { name: "JSON" },
    },
    approve: "Jag har läst namnen, och de får lämnas ut",
    preview: "Förhandsvisning",
    withheld: {
      identifier: "Uppdelningen tas inte med i rapporten, eftersom fältet kan identifiera någon.",
      "free-text": "Uppdelningen tas inte med i rapporten, eftersom fältet innehåller fritext.",
      "too-small":
        "Uppdelningen tas inte med i rapporten, eftersom den inte har två grupper med minst tio patienter.",
    },
  },
};
