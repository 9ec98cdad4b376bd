<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import { on } from "svelte/events";
  import { SvelteSet } from "svelte/reactivity";
  import { byChunk, chunksOf } from "../../main/report/chunks.ts";
  import type { ShownSpan } from "../../main/report/span-layout.ts";
  import Chunk from "./Chunk.svelte";
  import type { Highlights } from "./highlights.ts";

  /** With room for labels. */
  const CHARACTERS_A_LINE = 65;
  interface Props {
    text: string;
    spans: ShownSpan[];
    highlights?: Highlights;
    /** An offset whose chunk is drawn even while it is off the screen. */
    sought?: number;
  }
  const { text, spans, highlights, sought = 0 }: Props = $props();
  const chunks = $derived(chunksOf(text));
  let last: ShownSpan[][] = [];
  const groups = $derived((last = byChunk(chunks, spans, last)));
  /** The starts of the chunks near the screen. The others are plain text. */
  const near = new SvelteSet<number>();
  const held = $derived(chunks.findLast(({ start }) => start <= sought)?.start);
  /** Without a language, Chinese may be drawn with the Japanese forms of its characters. */
  const lang = $derived(/\p{Script=Han}/u.test(text.slice(0, 2000)) ? "zh-Hans" : "");

  /** A guess, so that the text does not jump far when a chunk is first laid out. */
  const linesIn = (part: string): number =>
    part
      .split("\n")
      .reduce((sum, line) => sum + 1 + Math.floor(line.length / CHARACTERS_A_LINE), 0);

  function follow(event: Event): void {
    const chunk = event.target as HTMLElement;
    const start = Number(chunk.dataset.start);
    if (!(event as ContentVisibilityAutoStateChangeEvent).skipped) near.add(start);
    // Drawing a chunk again would drop the end of a long selection that lies in it.
    else if (near.has(start) && !getSelection()!.containsNode(chunk, true)) near.delete(start);
  }

  const watch: Attachment = (root) =>
    on(root, "contentvisibilityautostatechange", follow, { capture: true });
</script>

<div class="text" {lang} {@attach watch}>
  {#each chunks as chunk, index (chunk.start)}
    {const part = $derived(text.slice(chunk.start, chunk.end))}
    <!-- prettier-ignore -->
    <div
      class={["chunk", { held: chunk.start === held }]}
      data-start={chunk.start}
      style:contain-intrinsic-height="auto {linesIn(part)}lh"
      >{#if index === 0 || chunk.start === held || near.has(chunk.start)}<Chunk {text} {chunk} {highlights} spans={groups[index]} />{:else}{part}{/if}</div
    >
  {/each}
</div>

<style>
  .text {
    --line-height: 31px;
    max-width: 60em;
    font-size: 15.5px;
    line-height: var(--line-height);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .chunk:not(.held) {
    content-visibility: auto;
  }

  .text::highlight(hit) {
    background: #ffe066;
    color: #16222d;
  }

  .text::highlight(held) {
    background: color-mix(in srgb, var(--accent) 28%, transparent);
  }

  .text::highlight(cursor) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
