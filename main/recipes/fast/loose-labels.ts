import type { Random } from "../../learning/random.ts";
import { OUTSIDE, type TagSet } from "../../learning/tag-set.ts";
import type { Passage } from "./corpus.ts";
import type { Forms } from "./forms.ts";
import type { Phrase } from "./gazetteer.ts";
import type { Kin } from "./kin.ts";
import { plausibility, type Word } from "./plausibility.ts";
import { fold } from "./spelling.ts";

/** Below this many occurrences, a word's contexts say too little to overrule the list. */
const WELL_KNOWN = 10;
/** With fewer listed words than this in the text, there is nothing to judge the others by. */
const FEWEST_EXAMPLES = 200;
/** How plausible as an entity a word must be: to stay listed, as kin, and on its own. */
const [AS_LISTED, AS_KIN, ALONE] = [0.15, 0.2, 0.45];
/** How much better another category must fit an inflection or a compound to replace its term's. */
const OVERRULE = 3;

/** A word's category, if it has one; else whether it may have one all the same. */
type Verdict = number | "unsure" | "outside";

interface Evidence {
  forms: Forms;
  terms: Phrase[];
  kin: Kin;
  vectorOf: (word: number) => Float32Array;
}

/** Opening or closing the longer terms of a category says something of a word. */
function placesInTerms(terms: Phrase[]): Map<number, Set<string>> {
  const places = new Map<number, Set<string>>();
  const add = (word: number, place: string): unknown =>
    places.set(word, (places.get(word) ?? new Set<string>()).add(place));
  for (const { words, category } of terms.filter((term) => term.words.length > 1)) {
    add(words[0], `opens ${category}`);
    add(words[words.length - 1], `closes ${category}`);
  }
  return places;
}

function verdictsOn(
  counts: Map<number, number>,
  { forms, terms, kin, vectorOf }: Evidence,
  none: number,
  random: Random,
): Map<number, Verdict> {
  const listed = new Map(
    terms.filter(({ words }) => words.length === 1).map((term) => [term.words[0], term.category]),
  );
  const places = placesInTerms(terms);
  const words = new Map<number, Word>();
  forms.written.forEach((written, form) => {
    const key = forms.words[form];
    // A lone character is seldom a word, in any script.
    if (!counts.has(key) || words.has(key) || !/\p{L}./u.test(written)) return;
    const folded = fold(written);
    const endings = [2, 3, 4, 5]
      .filter((n) => n < folded.length)
      .map((n) => `-${folded.slice(-n)}`);
    const traits = [
      "",
      `seen ${Math.round(Math.log2(1 + counts.get(key)!))}`,
      ...endings,
      ...(places.get(key) ?? []),
    ];
    words.set(key, {
      traits,
      vector: vectorOf(key),
      label: listed.get(key) ?? kin.relationOf(folded)?.category ?? none,
    });
  });
  const examples = [...words].filter(([key]) => counts.get(key)! >= 3).map(([, word]) => word);
  const enough = examples.filter(({ label }) => label !== none).length >= FEWEST_EXAMPLES;
  const fitOf = enough ? plausibility(examples, none + 1, random) : undefined;

  function verdictOn(key: number, word: Word): Verdict {
    const { label } = word;
    const rare = counts.get(key)! < WELL_KNOWN;
    if (label !== none && (rare || !fitOf)) return label;
    if (!fitOf) return rare ? "unsure" : "outside";
    const fit = fitOf(word);
    const [entity, best] = [1 - fit[none], fit.indexOf(Math.max(...fit.subarray(0, none)))];
    if (label === none) return fit[best] >= ALONE ? best : entity >= AS_KIN ? "unsure" : "outside";
    if (entity < (listed.has(key) ? AS_LISTED : AS_KIN)) return "outside";
    // Whoever listed a word knew its category better than its contexts and last letters tell.
    if (listed.has(key)) return label;
    return fit[best] > OVERRULE * fit[label] ? best : label;
  }

  return new Map([...words].map(([key, word]) => [key, verdictOn(key, word)]));
}

/**
 * Goes beyond the exact matches of a term list. Inflections, compounds and words that behave as
 * the terms do become mentions; listed words that behave otherwise cease to be; and words in
 * between are marked as unsure instead of being taken for negatives.
 */
export function loosen(
  passages: Passage[],
  evidence: Evidence,
  tagSet: TagSet,
  random: Random,
): void {
  const counts = new Map<number, number>();
  for (const { words } of passages)
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const verdicts = verdictsOn(counts, evidence, tagSet.categories.length, random);
  for (const { words, tags, unsure } of passages) {
    words.forEach((word, i) => {
      if (!tagSet.canStart(tags[i]) || !tagSet.canEnd(tags[i])) return;
      const verdict = verdicts.get(word);
      if (verdict === undefined) return;
      tags[i] = typeof verdict === "number" ? tagSet.begin(verdict) + 3 : OUTSIDE;
      unsure[i] = Number(verdict === "unsure");
    });
  }
}
