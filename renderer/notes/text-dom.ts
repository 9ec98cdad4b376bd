import type { Range as TextRange } from "../../main/text/note.ts";

// Between offsets and the page. A chunk's element holds its text and no other, and says where it starts.

const CHUNK = "[data-start]";
const startOf = (chunk: HTMLElement): number => Number(chunk.dataset.start);
const chunksIn = (root: Element): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(CHUNK)];

/** A point outside the text counts as its start or its end, since a drag may overshoot. */
export function offsetAt(root: Element, node: Node, offset: number): number {
  const before = new Range();
  const chunk = chunksIn(root).findLast((element) => {
    before.selectNodeContents(element);
    return before.comparePoint(node, offset) >= 0;
  });
  if (!chunk) return 0;
  if (before.comparePoint(node, offset) === 0) before.setEnd(node, offset);
  return startOf(chunk) + before.toString().length;
}

/** The browser's own selection, if it has any of the text. */
export function selectionIn(root: Element): TextRange | undefined {
  const selection = getSelection();
  const chosen = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!chosen?.intersectsNode(root)) return undefined;
  return {
    start: offsetAt(root, chosen.startContainer, chosen.startOffset),
    end: offsetAt(root, chosen.endContainer, chosen.endOffset),
  };
}

/** The parts of the ranges that lie in a chunk. */
export function rangesIn(chunk: HTMLElement, ranges: TextRange[]): Range[] {
  const nodes: (TextRange & { node: Node })[] = [];
  const walker = document.createTreeWalker(chunk, NodeFilter.SHOW_TEXT);
  for (let start = startOf(chunk), node; (node = walker.nextNode());) {
    const end = start + node.nodeValue!.length;
    if (end > start) nodes.push({ node, start, end });
    start = end;
  }
  return ranges.flatMap(({ start, end }) => {
    const first = nodes.find((it) => it.end > start);
    const last = nodes.findLast((it) => it.start < end);
    if (!first || !last) return [];
    const range = new Range();
    range.setStart(first.node, Math.max(start, first.start) - first.start);
    range.setEnd(last.node, Math.min(end, last.end) - last.start);
    return [range];
  });
}

/** Where the character at an offset is in the window. */
export function boxAt(root: Element, start: number): DOMRect | undefined {
  const chunk = chunksIn(root).findLast((element) => startOf(element) <= start);
  const [character] = chunk ? rangesIn(chunk, [{ start, end: start + 1 }]) : [];
  // Just after a line has wrapped, there is an empty box on the line before.
  return character && [...character.getClientRects()].at(-1);
}
