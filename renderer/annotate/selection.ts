import type { Range } from "../../main/text/note.ts";

/** The selection or caret, as offsets into an element that holds a note's text and nothing else. */
export function selectionIn(element: Element): Range | undefined {
  const selection = getSelection();
  const chosen = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!chosen?.intersectsNode(element)) return undefined;
  const offsetOf = (node: Node, offset: number): number => {
    const before = document.createRange();
    before.selectNodeContents(element);
    // A drag may begin or end outside the text.
    const side = before.comparePoint(node, offset);
    if (side === 0) before.setEnd(node, offset);
    return side < 0 ? 0 : before.toString().length;
  };
  return {
    start: offsetOf(chosen.startContainer, chosen.startOffset),
    end: offsetOf(chosen.endContainer, chosen.endOffset),
  };
}
