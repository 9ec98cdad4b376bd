import { categoriesOf, labelledNotes } from "../../learning/distant.ts";
import { fingerprint } from "../../learning/fingerprints.ts";
import { Random } from "../../learning/random.ts";
import { devOrHeldOut } from "../../learning/splits.ts";
import { TagSet } from "../../learning/tag-set.ts";
import type { TrainingData } from "../../learning/training.ts";
import { atMost } from "../../learning/validation.ts";
import { distinctTerms } from "../../terms/matcher.ts";
import type { AnnotatedNote, Term } from "../../text/note.ts";
import { tokenize } from "../../text/tokens.ts";
import { UserError } from "../../text/user-error.ts";
import { gazetteerOf, markByOthers, passageOf, type Passage } from "./corpus.ts";
import { examplesOf, type Examples } from "./examples.ts";
import { formKeys } from "./features.ts";
import { Forms } from "./forms.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { endingsOf, Kin } from "./kin.ts";
import { loosen } from "./loose-labels.ts";
import { fold } from "./spelling.ts";
import { tablesOf, type Tables } from "./tables.ts";

const HELD_OUT = 0.05;
/** More unlabelled text than this costs time and memory, and adds little. */
const MOST_CHARACTERS = 20_000_000;

export interface Prepared {
  tagSet: TagSet;
  forms: Forms;
  /** Each form's keys. */
  keys: number[][];
  tables: Tables;
  examples: Examples;
  kin: Kin;
  /** With the held-out notes' mentions, and without them. */
  gazetteer: Gazetteer;
  trainingGazetteer: Gazetteer;
  training: AnnotatedNote[];
  heldOut: AnnotatedNote[];
}

/** The terms of the given categories, in whatever letter case the list has those. */
function termsFor(categories: string[], terms: Term[]): Term[] {
  const names = new Map(categories.map((name) => [name.toLowerCase(), name]));
  const fitting = distinctTerms(terms).flatMap(({ term, category: given }) => {
    const category = categories.includes(given) ? given : names.get(given.toLowerCase());
    return category === undefined ? [] : { term, category };
  });
  if (fitting.length > 0 || terms.length === 0) return fitting;
  const message = `No term has one of the gold's categories: ${categories.join(", ")}.`;
  throw new UserError("unrelated-terms", `${message} Rename the list's, or train without it.`);
}

export function prepare(data: TrainingData, seed: number): Prepared {
  const random = new Random(seed);
  const inGold = new Set([...data.gold, ...data.dev].map((note) => fingerprint(note.text)));
  const others = data.unlabelled.filter((note) => !inGold.has(fingerprint(note.text)));
  const sampled = new Set(atMost(random.shuffle([...others]), MOST_CHARACTERS));
  const unlabelled = others.filter((note) => sampled.has(note));
  const notes = labelledNotes({ ...data, unlabelled });
  const distant = data.gold.length === 0;
  const tagSet = new TagSet(categoriesOf(notes, distant ? data.terms : []), "BIOES");
  const { training, heldOut } = devOrHeldOut(notes, data.dev, HELD_OUT, seed);

  const forms = new Forms();
  const read = (note: AnnotatedNote): Passage => passageOf(note, forms, tagSet);
  const passages = training.map(read);
  const spare = data.dev.length > 0 ? [] : heldOut.map(read);
  const extra = (distant ? [] : unlabelled).map(({ text }) => forms.read(text, tokenize(text)));
  const endings = data.terms.length > 0 ? endingsOf(new Set(forms.written.map(fold))) : [];
  const listings = termsFor(tagSet.categories, data.terms).map(({ term: text, category }) =>
    read({ id: "", text, spans: [{ start: 0, end: text.length, category }] }),
  );
  const terms = listings.map(({ words, tags }) => ({
    words,
    category: tagSet.categoryOf(tags[0]),
  }));
  const kin = new Kin(
    endings,
    listings.flatMap(({ forms: [form, more] }, i) =>
      more === undefined ? [{ word: fold(forms.written[form]), category: terms[i].category }] : [],
    ),
  );
  const gazetteer = gazetteerOf(terms, distant ? [] : [...passages, ...spare], tagSet);
  const trainingGazetteer = distant ? gazetteer : gazetteerOf(terms, passages, tagSet);
  const standIns = distant ? listings : [];
  const keys = forms.written.map((written) => formKeys(written, kin));
  const labelled = [...passages, ...standIns].map((passage) => passage.forms);
  const context = [...spare.map((passage) => passage.forms), ...extra];
  const tables = tablesOf(labelled, context, forms, (form) => keys[form], random);
  if (distant) {
    for (const passage of [...passages, ...standIns]) passage.marks = gazetteer.mark(passage.words);
    loosen(passages, { forms, terms, kin, vectorOf: tables.vectorOf }, tagSet, random);
  } else markByOthers(terms, passages, tagSet);
  const examples = examplesOf(passages, standIns, tagSet);
  return {
    tagSet,
    forms,
    keys,
    tables,
    examples,
    kin,
    gazetteer,
    trainingGazetteer,
    training,
    heldOut,
  };
}
