<script lang="ts">
  import { byChunk, chunksOf } from "../../main/report/chunks.ts";
  import type { ShownSpan } from "../../main/report/span-layout.ts";
  import Chunk from "./Chunk.svelte";
  import type { Highlights } from "./highlights.ts";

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
  /** Without a language, Chinese may be drawn with the Japanese forms of its characters. */
  const lang = $derived(/\p{Script=Han}/u.test(text.slice(0, 2000)) ? "zh-Hans" : "");
</script>

<div {lang}>
  {#each chunks as chunk, index (chunk.start)}
    <Chunk
      {text}
      {chunk}
      {highlights}
      spans={groups[index]}
      sought={chunk.start <= sought && sought < chunk.end}
    />
  {/each}
</div>

<style>
  div {
    max-width: 60em;
    font-size: 15.5px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  div::highlight(hit) {
    background: #ffe066;
    color: #16222d;
  }

  div::highlight(held) {
    background: color-mix(in srgb, var(--accent) 28%, transparent);
  }

  div::highlight(cursor) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
