<script lang="ts">
  import type { Range } from "../../main/text/note.ts";
  import { boxAt, offsetAt } from "../notes/text-dom.ts";
  import { getView } from "../state/view.svelte.ts";
  import type { Editor } from "./editor.svelte.ts";
  import { snap } from "./words.ts";

  interface Props {
    editor: Editor;
    /** Holds the note's text, and is what the edges are placed in. */
    root: HTMLElement;
    /** Changes when the text may have moved. */
    size: unknown;
    /** The chosen span's parts as they would be if the edge were let go now. */
    dragged: Range[] | undefined;
  }
  let { editor, root, size, dragged = $bindable() }: Props = $props();
  const view = getView();
  const { cursor } = $derived(editor);
  let edges = $state.raw<{ part: number; edge: keyof Range; x: number; y: number }[]>([]);

  function drag(event: PointerEvent, part: number, edge: keyof Range): void {
    const caret = dragged && document.caretPositionFromPoint(event.clientX, event.clientY);
    if (!caret || !root.contains(caret.offsetNode)) return;
    const moved = { ...cursor.parts[part], [edge]: offsetAt(root, caret.offsetNode, caret.offset) };
    const snapped = snap(editor.opened.note.text, moved, view.wholeWords && !event.altKey);
    // The other edge stays, even inside a word.
    if (snapped) dragged = cursor.parts.with(part, { ...moved, [edge]: snapped[edge] });
  }

  function grab(event: PointerEvent & { currentTarget: Element }): void {
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    [dragged, cursor.pointed] = [cursor.parts, false];
  }

  function drop(part: number, edge: keyof Range): void {
    const [to, { span, parts }] = [dragged?.[part], cursor];
    dragged = undefined;
    if (span && to && to[edge] !== parts[part][edge])
      editor.run(() => editor.resize(span, part, to));
  }

  $effect(() => {
    void [size, editor.visible];
    const origin = root.getBoundingClientRect();
    edges = (dragged ?? cursor.parts).flatMap((range, part) =>
      (["start", "end"] as const).flatMap((edge) => {
        const box = boxAt(root, edge === "start" ? range.start : range.end - 1);
        if (!box) return [];
        const x = (edge === "start" ? box.left : box.right) - origin.left;
        return [{ part, edge, x, y: box.top - origin.top }];
      }),
    );
  });
</script>

<!-- For the pointer alone: the arrow keys do the same. -->
{#each edges as { part, edge, x, y }, index (`${part} ${edge}`)}
  <div
    class={{ grip: cursor.span, dragging: dragged, anchor: index === 0 }}
    data-edge={edge}
    aria-hidden="true"
    style:left="{x}px"
    style:top="{y}px"
    onpointerdown={grab}
    onpointermove={(event) => drag(event, part, edge)}
    onlostpointercapture={() => drop(part, edge)}
  ></div>
{/each}

<style>
  div {
    position: absolute;
    width: 10px;
    height: 30px;
    margin: -7px -5px;
    pointer-events: none;
  }

  .anchor {
    anchor-name: --selection;
  }

  .grip {
    background:
      radial-gradient(circle at 50% 4px, var(--accent) 3.5px, transparent 4.2px),
      linear-gradient(var(--accent) 0 0) center / 2px 100% no-repeat;
    cursor: ew-resize;
    pointer-events: auto;
    touch-action: none;
  }

  /* Or the grip would be found under the pointer, in place of the text. */
  .dragging {
    pointer-events: none;
  }
</style>
