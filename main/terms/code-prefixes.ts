import type { Concept } from "./taxonomy.ts";

const RANGE = /^([A-Z]?\d[\dA-Z]{1,3})\s*[-–]\s*([A-Z]?\d[\dA-Z]{1,3})$/i;
const RANGE_AFTER_NAME = /\s?\(([^()]{5,12})\)$/;
const ATC = /^[A-Z](?:\d\d(?:[A-Z](?:[A-Z](?:\d\d)?)?)?)?$/;
const ATC_LEVELS = [1, 3, 4, 5];

interface Block {
  concept: Concept;
  low: string;
  high: string;
  /** At equal bounds a chapter holds a block, which holds a code. */
  level: number;
}

/** ICD is written with and without its dot, and with a dagger or a star. */
function plain(code: string): string {
  return code.replace(/[.†*]/g, "").toUpperCase();
}

/** A block such as "A00-A09", or a chapter whose name ends in its range. */
function asBlock(concept: Concept): Block | undefined {
  const own = RANGE.exec(concept.code);
  const named = RANGE.exec(RANGE_AFTER_NAME.exec(concept.name)?.[1] ?? "");
  const range = own ?? (/^(?:\d\d?|[IVX]+)$/.test(concept.code) ? named : null);
  if (!range) return undefined;
  if (named) concept.terms = concept.terms.map((term) => term.replace(RANGE_AFTER_NAME, ""));
  return { concept, low: plain(range[1]), high: plain(range[2]), level: own ? 1 : 0 };
}

/** A list of products has only the lowest ATC codes, so the groups above them are made here. */
function missingAtcGroups(concepts: Concept[]): Concept[] {
  const codes = new Set(concepts.map(({ code }) => plain(code)));
  const atc = [...codes].filter((code) => ATC.test(code));
  if (atc.length < 0.9 * codes.size || !atc.some((code) => code.length === 7)) return [];
  const groups = new Set(atc.flatMap((code) => ATC_LEVELS.map((level) => code.slice(0, level))));
  return Array.from(groups.difference(codes), (code) => ({
    code,
    name: "",
    terms: [],
    parents: [],
  }));
}

function nest(blocks: Block[]): void {
  const order = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
  const width = blocks.reduce((most, { high }) => Math.max(most, high.length), 0);
  // "A09" as an upper bound takes in A099.
  const top = ({ high }: Block): string => high.padEnd(width, "~");
  const open: Block[] = [];
  blocks.sort((a, b) => order(a.low, b.low) || order(top(b), top(a)) || a.level - b.level);
  for (const block of blocks) {
    while (open.length > 0 && top(open.at(-1)!) < top(block)) open.pop();
    if (open.length > 0) block.concept.parents = [open.at(-1)!.concept.code];
    if (block.level < 2) open.push(block);
  }
}

/**
 * Sets the parent of each code, as in ICD and ATC: the longest other code that it starts with,
 * else the narrowest block or chapter that holds it.
 */
export function linkByPrefix(given: Concept[]): Concept[] {
  const blocks: Block[] = [];
  const coded: Concept[] = [];
  for (const concept of given) {
    const block = asBlock(concept);
    if (block) blocks.push(block);
    else coded.push(concept);
  }
  const groups = missingAtcGroups(coded);
  const all = [...coded, ...groups];
  const byCode = new Map(all.map(({ code }) => [plain(code), code]));
  for (const concept of all) {
    const code = plain(concept.code);
    let parent;
    for (let end = code.length - 1; end > 0 && !parent; end--) {
      parent = byCode.get(code.slice(0, end));
    }
    if (parent) concept.parents = [parent];
    else blocks.push({ concept, low: code, high: code, level: 2 });
  }
  nest(blocks);
  return [...given, ...groups];
}
