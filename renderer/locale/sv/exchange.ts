import type { exchange as english } from "../en/exchange.ts";
import { count } from "../numbers.ts";
import { counts } from "./counts.ts";
import { findings } from "./findings.ts";

export const exchange: typeof english = {
  import: {
    title: "Importera anteckningar",
    action: "Importera",
    looksMarkedUp:
      "Texten har många parenteser. Välj om de markerar entiteter eller hör till anteckningarna.",
    textQuestion: "Läs texten som",
    text: {
      file: { name: "En anteckning per fil", hint: "Parenteser förblir text." },
      lines: { name: "En anteckning per rad", hint: "Parenteser förblir text." },
      brackets: {
        name: "Parentesmärkning",
        hint: "En anteckning per rad, med (sjukdom), [läkemedel] och {kroppsdel}.",
      },
    },
    conllQuestion: "CoNLL-filen saknar dokumentgränser. Läs den som",
    conll: {
      sentence: { name: "En anteckning per mening", hint: "Bäst för träning och utvärdering." },
      file: { name: "En anteckning per fil", hint: "Bäst när varje fil är en journaltext." },
    },
    encoding: {
      label: "Teckenkodning",
      title: "Hur sparades filen?",
      why: "Texten är inte UTF-8. Välj teckenkodning och kontrollera sedan bokstäverna.",
      choices: {
        "windows-1252": { name: "Västeuropeisk (Windows-1252)" },
        gb18030: { name: "Förenklad kinesiska (GB18030)" },
        big5: { name: "Traditionell kinesiska (Big5)" },
        "utf-16": { name: "Unicode (UTF-16)" },
      },
    },
    columns: {
      text: "Textkolumner (övriga sparas som metadata)",
      id: "Anteckningens id",
      patient: "Patient",
      date: "Datum",
    },
    sheet: "Blad",
    likeliestSheet: "De som har anteckningarna",
    firstRow: "Första raden",
    isHeader: "Är kolumnrubriker",
    isNote: "Är en anteckning",
    layers: "Lager att läsa",
    dates: {
      label: "Ordning i datum",
      none: "Välj…",
      why: "Datum som 01/02/2024 kan läsas på flera sätt. Välj vilken ordning de har.",
      orders: {
        dmy: { name: "Dag, månad, år" },
        mdy: { name: "Månad, dag, år" },
        ymd: { name: "År, månad, dag" },
      },
    },
    found: (notes, files, patients) =>
      `${counts.notes(notes)} i ${counts.files(files)}${patients ? `, om ${counts.patients(patients)}` : ""}`,
    counted: (what, amount) => `${what}: ${amount}.`,
    leftOut: "Utelämnat eller avvikande",
    findings,
    badFiles: {
      list: "Filer som inte går att läsa",
      skip: (files) =>
        `Utelämna ${counts.files(files)} som inte går att läsa, och importera resten`,
      leftOut: (files) => `Utelämnade ${counts.files(files)} som inte gick att läsa.`,
    },
    duplicatesTitle: "Dubbletter",
    duplicates: {
      repeated: "Anteckningar som förekommer två gånger och sparas en gång",
      copies: "Anteckningar med samma text som en tidigare, som sparas under eget id",
      known: "Anteckningar som redan finns i projektet",
      attached: "Anteckningar vars markeringar läggs på projektets anteckning med samma text",
      knownText: "Anteckningar med samma text som en i projektet, som sparas under eget id",
    },
    attach: "Lägg markeringarna på projektets anteckningar med samma text",
    preview: "De första anteckningarna",
    becomesGold: "Markeringarna blir ett facitlager, för träning eller utvärdering.",
    nothingImported: "Inget importerades.",
    done: ({ name, notes }) => `Importerade ${counts.notes(notes)} från ${name}.`,
    repeat: (name) => `Anteckningarna finns redan i projektet, som ${name}.`,
  },
  export: {
    title: "Exportera ett lager",
    action: "Exportera…",
    noLayers: "Det finns inget lager än, så bara anteckningarna skrivs, som JSONL.",
    notesName: "anteckningar",
    layer: "Lager",
    covers: (notes) => `Det täcker ${counts.notes(notes)}.`,
    notes: "Anteckningar",
    filtered: "De i listan, som den är filtrerad",
    all: "Alla",
    format: "Format",
    formats: {
      conll: { name: "CoNLL", hint: "En token per rad, med sin tagg." },
      jsonl: { name: "JSONL", hint: "En anteckning per rad, med alla markeringar." },
      table: { name: "Kalkylblad", hint: "En rad per omnämnande." },
      tool: { name: "Annat verktyg", hint: "brat, doccano, Label Studio eller BioC." },
    },
    fileType: "Filtyp",
    tables: { xlsx: { name: "Excel (.xlsx)" }, csv: { name: "CSV" } },
    tool: "Verktyg",
    tools: {
      brat: { name: "brat (en mapp)" },
      doccano: { name: "doccano" },
      "label-studio": { name: "Label Studio" },
      bioc: { name: "BioC" },
    },
    conll: {
      scheme: "Taggschema",
      documentMarks: "Dokumentgräns före varje anteckning",
      columns: {
        id: "Kolumn med anteckningens id",
        offsets: "Kolumner med positioner",
        qualifiers: "Kolumn med bestämningar",
      },
    },
    split: "Dela upp efter patient",
    noSplit: "Dela inte upp",
    shares: ({ train, dev, test }) =>
      `Träning ${train} %, ${dev ? `validering ${dev} %, ` : ""}test ${test} %`,
    splitHint: "Ger en mapp. Ingen patient eller text hamnar i två delar.",
    gold: "Facitkolumn",
    goldHint:
      "Facit och modellens taggar sida vid sida, för de anteckningar som utvärderas. Kategorier slås inte ihop.",
    offsetsOnly: "Bara positioner och kategorier, utan text och metadata",
    unencrypted:
      "Exporten innehåller anteckningarnas text, okrypterad. Hantera den som patientdata.",
    unencryptedOffsets:
      "Exporten innehåller anteckningarnas id och fynd, okrypterade. Hantera den som patientdata.",
    done: (notes, file) => `Exporterade ${counts.notes(notes)} till ${file}.`,
    parts: ({ train, dev = 0, test = 0 }) =>
      `Träning har ${count(train)}, validering ${count(dev)} och test ${count(test)}.`,
    uncovered: (notes) => `Utelämnade ${counts.notes(notes)} som lagret inte täcker.`,
    lost: (spans) =>
      `Formatet kunde inte återge ${counts.spans(spans)} fullt ut, på grund av överlapp eller avbrott. JSONL behåller alla.`,
    plainNegated: (spans) => `Negationen framgår inte för ${counts.spans(spans)}.`,
    withoutPatient: (notes) =>
      `Patienten är okänd för ${counts.notes(notes)}, så samma patient kan finnas i flera delar.`,
  },
};
