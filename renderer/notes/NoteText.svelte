<script lang="ts">
  import { chunksOf } from "../../main/report/chunks.ts";
  import { strokesOf } from "../../main/report/span-layout.ts";
  import type { Span } from "../../main/text/note.ts";
  import Chunk from "./Chunk.svelte";

  const { text, spans }: { text: string; spans: Span[] } = $props();
  const chunks = $derived(chunksOf(text));
  const strokes = $derived(strokesOf(spans));
  /** Without a language, Chinese may be drawn with the Japanese forms of its characters. */
  const lang = $derived(/\p{Script=Han}/u.test(text.slice(0, 2000)) ? "zh-Hans" : "");
</script>

<div {lang}>
  {#each chunks as chunk (chunk.start)}<Chunk {text} {chunk} {strokes} />{/each}
</div>

<style>
  div {
    max-width: 60em;
    font-size: 15.5px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
