<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Range } from "../../main/text/note.ts";
  import { spanKey } from "../../main/text/spans.ts";
  import NoteText from "../notes/NoteText.svelte";
  import { boxAt, selectionIn } from "../notes/text-dom.ts";
  import { getView } from "../state/view.svelte.ts";
  import Edges from "./Edges.svelte";
  import type { Editor } from "./editor.svelte.ts";
  import { snap, wordFrom, type Way } from "./words.ts";

  /** The chunks round a far place take a few frames to get their real heights. */
  const SETTLING_FRAMES = 4;
  const MARGIN_PX = 40;
  const { editor, hits, menu }: { editor: Editor; hits: Range[]; menu: Snippet } = $props();
  const view = getView();
  const { cursor } = $derived(editor);
  const text = $derived(editor.opened.note.text);
  let root = $state<HTMLElement>();
  let size = $state.raw<DOMRectReadOnly>();
  let dragged = $state.raw<Range[]>();
  let pressed = $state(false);
  const highlights = {
    get hit() {
      return hits;
    },
    get held() {
      return cursor.held?.parts;
    },
    get cursor() {
      return pressed ? undefined : (dragged ?? cursor.parts);
    },
  };

  /** Makes the browser's selection the cursor, and says whether there was one. */
  export function takeSelection(whole = view.wholeWords, pointed = false): boolean {
    const range = getSelection()!.isCollapsed ? undefined : selectionIn(root!);
    const snapped = range && snap(text, range, whole);
    if (!snapped) return false;
    getSelection()!.removeAllRanges();
    editor.run(() => cursor.select(snapped, pointed));
    return true;
  }

  /** To the nearest word on the next line that has any. */
  export function moveByLine(way: Way): void {
    const origin = cursor.range && boxAt(root!, cursor.range.start);
    if (!origin) return cursor.move(1, view.wholeWords);
    const after = (word: Range): Range | undefined =>
      wordFrom(text, way > 0 ? word.end : word.start, way, view.wholeWords);
    const apart = (a: DOMRect, b: DOMRect): boolean => Math.abs(a.top - b.top) > a.height;
    const distance = (box: DOMRect): number => Math.abs(box.left - origin.left);
    let best: { word: Range; box: DOMRect } | undefined;
    for (let word = after(cursor.at); word; word = after(word)) {
      const box = boxAt(root!, word.start)!;
      if (best && (apart(box, best.box) || distance(box) > distance(best.box))) break;
      if (apart(origin, box)) best = { word, box };
    }
    cursor.select(best?.word);
  }

  function press({ button, ctrlKey, metaKey }: PointerEvent): void {
    if (button !== 0) return;
    pressed = true;
    if ((ctrlKey || metaKey) && !cursor.held?.span) editor.run(() => editor.hold());
  }

  function release(event: PointerEvent): void {
    if (!pressed) return;
    pressed = false;
    if (takeSelection(view.wholeWords && !event.altKey, true)) {
      if (event.ctrlKey || event.metaKey) editor.run(() => cursor.held?.span && editor.hold());
      return;
    }
    const key = (event.target as Element).closest<HTMLElement>("mark")?.dataset.span;
    const at = selectionIn(root!)?.start ?? 0;
    editor.run(() => {
      const start = Number.parseInt(key ?? "");
      const span = editor.visible.find((it) => it.start === start && spanKey(it) === key);
      if (span && !cursor.held) return cursor.choose(span, true);
      cursor.rest(at);
    });
  }

  function oncopy(event: ClipboardEvent): void {
    if (!cursor.range || !getSelection()!.isCollapsed || event.target instanceof HTMLInputElement) {
      return;
    }
    const parts = cursor.parts.map(({ start, end }) => text.slice(start, end));
    event.clipboardData!.setData("text/plain", parts.join(" "));
    event.preventDefault();
  }

  $effect(() => {
    const { sought, pointed } = cursor;
    if (!sought || pointed || sought.start === sought.end) return;
    const pane = root!.closest("section")!;
    let frame = 0;
    const reveal = (left: number): void => {
      const box = boxAt(root!, sought.start);
      const { top, bottom, height } = pane.getBoundingClientRect();
      if (!box || (box.top >= top && box.bottom <= bottom && left === SETTLING_FRAMES)) return;
      if (box.top < top + MARGIN_PX || box.bottom > bottom - MARGIN_PX) {
        pane.scrollBy(0, box.top - top - height / 3);
      }
      if (left > 0) frame = requestAnimationFrame(() => reveal(left - 1));
    };
    reveal(SETTLING_FRAMES);
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:window onpointerup={release} onpointercancel={() => (pressed = false)} />
<svelte:document {oncopy} />

<!-- svelte-ignore a11y_no_static_element_interactions (the pane has the focus, and keys for all of this) -->
<div class="text" bind:this={root} bind:contentRect={size} onpointerdown={press}>
  <NoteText {text} spans={editor.visible} {highlights} sought={cursor.sought?.start} />
  {#if root && cursor.range && !pressed}<Edges {editor} {root} {size} bind:dragged />{/if}
</div>
{#if cursor.range && cursor.pointed && !pressed}{@render menu()}{/if}

<style>
  /* A drag that begins in the card's margin selects too. */
  .text {
    position: relative;
    margin: 0 -14px;
    padding: 0 14px;
    cursor: text;

    & :global(mark span) {
      cursor: pointer;
    }
  }
</style>
