<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    number: number;
    words: { title: string; text: string };
    /** An earlier step must be taken first. */
    waiting?: boolean;
    children: Snippet;
  }
  const { number, words, waiting, children }: Props = $props();
</script>

<section class="card" aria-label={words.title}>
  <span class={{ waiting }}>{number}</span>
  <div class="stack">
    <div>
      <h2>{words.title}</h2>
      <p class="muted">{words.text}</p>
    </div>
    {#if !waiting}{@render children()}{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 14px;
    width: 100%;
    max-width: 860px;
    margin-inline: auto;
  }

  .stack {
    gap: 12px;
  }

  span {
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
    line-height: 26px;
    text-align: center;
  }

  .waiting {
    background: var(--raised);
    color: var(--muted);
  }
</style>
