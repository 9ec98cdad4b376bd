<script lang="ts">
  import type { Component, Snippet } from "svelte";

  interface Props {
    icon: Component;
    words: { title: string; text: string };
    children?: Snippet;
  }
  const { icon: Icon, words, children }: Props = $props();
</script>

<section class="stack" aria-label={words.title}>
  <span><Icon /></span>
  <h2>{words.title}</h2>
  <p class="muted">{words.text}</p>
  <div class="row">{@render children?.()}</div>
</section>

<style>
  section {
    gap: 10px;
    align-items: center;
    max-width: 480px;
    margin: auto;
    padding-bottom: 48px;
    text-align: center;
  }

  span {
    display: flex;
    padding: 16px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);

    & :global(svg) {
      width: 26px;
      height: 26px;
    }
  }

  div {
    margin-top: 8px;
  }
</style>
