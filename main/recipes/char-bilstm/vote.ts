import { rounded, tokensIn } from "../../learning/tag-set.ts";
import type { Range, Span } from "../../text/note.ts";
import { tokenize } from "../../text/tokens.ts";
import { asTokens } from "./alphabet.ts";

/** A text's characters, each with its log-probability of no category and of each category. */
export interface Scored {
  text: string;
  offsets: Int32Array;
  scores: Float32Array;
}

function likeliest(scores: Float32Array, character: number, labels: number): number {
  const row = character * labels;
  let best = 0;
  for (let label = 1; label < labels; label++) {
    if (scores[row + label] > scores[row + best]) best = label;
  }
  return best;
}

function meanProbability(
  scores: Float32Array,
  range: Range,
  label: number,
  labels: number,
): number {
  let sum = 0;
  for (let i = range.start; i < range.end; i++) sum += Math.exp(scores[i * labels + label]);
  return sum / (range.end - range.start);
}

/** The label that most of the characters have; in a tie, the more probable one. */
function majority(scores: Float32Array, word: Range, votes: Int32Array): number {
  const labels = votes.length;
  votes.fill(0);
  for (let i = word.start; i < word.end; i++) votes[likeliest(scores, i, labels)]++;
  let best = 0;
  for (let label = 1; label < labels; label++) {
    if (votes[label] === 0 || votes[label] < votes[best]) continue;
    const wins =
      votes[label] > votes[best] ||
      meanProbability(scores, word, label, labels) > meanProbability(scores, word, best, labels);
    if (wins) best = label;
  }
  return best;
}

function spanOf(scored: Scored, range: Range, label: number, categories: string[]): Span {
  const probability = meanProbability(scored.scores, range, label, categories.length + 1);
  return {
    start: scored.offsets[range.start],
    end: scored.offsets[range.end],
    category: categories[label - 1],
    confidence: rounded(probability),
  };
}

/**
 * Section 3.2: each word takes the label of most of its characters. Neighbouring words of one
 * category are one mention if the space between them has that category too.
 */
export function vote(scored: Scored, categories: string[]): Span[] {
  const { text, offsets, scores } = scored;
  const { starts, ends } = tokenize(text);
  const votes = new Int32Array(categories.length + 1);
  const mentions: (Range & { label: number })[] = [];
  let [previous, character] = [0, 0];
  for (let i = 0; i < starts.length; i++) {
    const gap = { start: character, end: character };
    while (offsets[gap.end] < starts[i]) gap.end++;
    for (character = gap.end; offsets[character] < ends[i];) character++;
    const label = majority(scores, { start: gap.end, end: character }, votes);
    if (label !== 0) {
      const joins =
        label === previous && (gap.start === gap.end || majority(scores, gap, votes) === label);
      if (joins) mentions[mentions.length - 1].end = character;
      else mentions.push({ start: gap.end, end: character, label });
    }
    previous = label;
  }
  return mentions.map((mention) => spanOf(scored, mention, mention.label, categories));
}

/** For each range, the category with the most probability over its characters. */
export function classify(scored: Scored, ranges: Range[], categories: string[]): Span[] {
  const characters = asTokens(scored.offsets);
  return ranges.flatMap(({ start, end }) => {
    const range = tokensIn(characters, { start, end });
    if (range.end <= range.start) return [];
    const labels = categories.length + 1;
    const mass = categories.map((_, i) => meanProbability(scored.scores, range, i + 1, labels));
    return [{ start, end, category: categories[mass.indexOf(Math.max(...mass))] }];
  });
}
