import type { Bags } from "../../learning/bags.ts";
import { chainLoss, declareTransitions, type Target } from "../../learning/chain-network.ts";
import { dealer, type Deal, type LessonMaker } from "../../learning/lesson.ts";
import type { Random } from "../../learning/random.ts";
import { OUTSIDE, TagSet } from "../../learning/tag-set.ts";
import { indexOf } from "../../learning/keys.ts";
import { Network } from "../../neural/network.ts";
import { concat } from "../../neural/operators.ts";
import { examplesFrom, type Examples, type Token } from "./examples.ts";
import { GAPS, pairKey } from "./features.ts";
import { PADDING } from "./forms.ts";
import { markCount } from "./gazetteer.ts";
import { COLUMNS, convolutions, reachOf, TABLES, type Size, type Table } from "./network.ts";

export interface Setup {
  size: Size;
  categories: string[];
  examples: Examples;
  /** Each form's word key, and its rows in the table of spellings in the order of `formKeys`. */
  words: number[];
  rows: number[][];
  /** Whether the second of those rows is for the term list. */
  related: boolean[];
  spellingCount: number;
  pairKeys: number[];
  deal: Deal;
}

/** How often each kind of feature is hidden, so that the network learns to do without it. */
const HIDDEN = { word: 0.1, spelling: 0.1, pair: 0.5 };
/** How often an unsure token is taken for a negative. Never would make every rare word an entity. */
const DOUBT = 0.3;
/** A word is the sum of many rows, which all move at each step. */
const TABLE_RATE = 0.3;
const PAD: Token = { form: PADDING, gap: 2, mark: 0, tag: OUTSIDE, unsure: false, listed: true };

export const LESSON = import.meta.url;

export const lesson: LessonMaker<Setup> = (setup, shard) => {
  const { size, words, rows: rowsOf } = setup;
  const net = new Network();
  const tagSet = new TagSet(setup.categories, "BIOES");
  const pairs = indexOf(setup.pairKeys);
  const heights = {
    spellings: setup.spellingCount + 1,
    pairs: setup.pairKeys.length + 1,
    marks: GAPS + markCount(setup.categories.length),
  };
  const inputs = TABLES.map((name) =>
    net.lookup(name, {
      name,
      rows: heights[name],
      columns: COLUMNS[name],
      spread: name === "marks" ? 0.5 : 0.05,
      rate: TABLE_RATE,
    }),
  );
  const output = convolutions(net, concat(inputs, "columns"), size, tagSet.size);
  declareTransitions(net, tagSet, 5);
  const [examplesAt, tokensOf] = [dealer(setup.deal, shard), examplesFrom(setup.examples, tagSet)];
  const lossOf = chainLoss(tagSet);
  // Less than the reach saves time; the network learns to ignore what it sees across the gap.
  const padding = Array.from({ length: Math.min(reachOf(size), 3) }, () => PAD);

  function bagsOf(tokens: Token[], random: Random): Record<Table, Bags> {
    const spellings = { ids: [] as number[], ends: [] as number[] };
    const pairIds = tokens.map(({ form, listed }, i) => {
      const rows = rowsOf[form];
      const hideWord = form !== PADDING && random.next() < HIDDEN.word;
      spellings.ids.push(hideWord ? 0 : rows[0]);
      for (let k = listed || !setup.related[form] ? 1 : 2; k < rows.length; k++) {
        if (random.next() >= HIDDEN.spelling) spellings.ids.push(rows[k]);
      }
      spellings.ends.push(spellings.ids.length);
      if (form !== PADDING && random.next() < HIDDEN.pair) return 0;
      return pairs.idOf(pairKey(words[(tokens[i - 1] ?? PAD).form], words[form]));
    });
    const marks = { ids: [] as number[], ends: [] as number[] };
    for (const { gap, mark, listed } of tokens)
      marks.ends.push(marks.ids.push(gap, GAPS + (listed ? mark : 0)));
    return { spellings, pairs: { ids: pairIds }, marks };
  }

  function targetOf(tokens: Token[], row: number, random: Random): Target {
    if (!tokens.some((token) => token.unsure))
      return { row, tags: Uint16Array.from(tokens.map((token) => token.tag)) };
    const allowed = new Uint8Array(tokens.length * tagSet.size);
    tokens.forEach(({ tag, unsure }, i) => {
      if (unsure && random.next() >= DOUBT) allowed.fill(1, i * tagSet.size, (i + 1) * tagSet.size);
      else allowed[i * tagSet.size + tag] = 1;
    });
    return { row, allowed };
  }

  return {
    net,
    output,
    batch(step, weights, random) {
      const tokens = [...padding];
      let count = 0;
      const targets = examplesAt(step).map((example) => {
        const own = tokensOf(example, random);
        const target = targetOf(own, tokens.length, random);
        count += own.length;
        tokens.push(...own, ...padding);
        return target;
      });
      if (count === 0) return undefined;
      return {
        feeds: {},
        bags: bagsOf(tokens, random),
        rows: tokens.length,
        count,
        loss: lossOf(targets, weights),
      };
    },
  };
};
