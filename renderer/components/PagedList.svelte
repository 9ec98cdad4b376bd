<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import type { Page } from "../../main/api/types.ts";
  import { Query } from "../state/query.svelte.ts";
  import Callout from "./Callout.svelte";

  /** Chromium cannot make an element as tall as a million rows, so the scroll bar is scaled. */
  const TALLEST = 8_000_000;
  const STEP = 10;

  interface Props extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
    rowHeight: number;
    /** Called again when the state that it reads changes. */
    load: (page: { offset: number; limit: number }) => Promise<Page<Item>>;
    /** The row to keep in view. */
    current?: number;
    children: Snippet<[item: Item, index: number, total: number]>;
    empty?: Snippet;
  }
  const { rowHeight, load, current, children, empty, ...attributes }: Props = $props();
  let viewport: HTMLDivElement;
  let viewHeight = $state(0);
  let scrollTop = $state(0);

  // The window is at least as tall, and its height is known before the list has been laid out.
  const limit = $derived(Math.ceil(Math.max(viewHeight, innerHeight) / rowHeight) + 3 * STEP);
  const page: Query<Page<Item> & { offset: number }> = new Query(() => {
    const request = { offset, limit };
    return load(request).then((loaded) => ({ ...loaded, offset: request.offset }));
  });
  const total = $derived(page.value?.total ?? 0);
  const height = $derived(Math.min(total * rowHeight, TALLEST));
  const scale = $derived(
    height < TALLEST ? 1 : (total * rowHeight - viewHeight) / (height - viewHeight),
  );
  const top = $derived(scrollTop * scale);
  const offset: number = $derived(Math.max(0, Math.floor(top / rowHeight / STEP) - 1) * STEP);

  $effect(() => {
    if (current === undefined || total === 0) return;
    const [lowest, highest] = [(current + 1) * rowHeight - viewHeight, current * rowHeight];
    viewport.scrollTop = Math.min(Math.max(viewport.scrollTop, lowest / scale), highest / scale);
  });
</script>

{#if page.problem}<Callout kind="error">{page.problem}</Callout>{/if}
{#if page.value?.total === 0}{@render empty?.()}{/if}
<div
  class="viewport"
  {...attributes}
  bind:this={viewport}
  bind:clientHeight={viewHeight}
  onscroll={() => (scrollTop = viewport.scrollTop)}
>
  <div class="whole" style:height="{height}px">
    {#if page.value}
      {const first = $derived(page.value.offset)}
      <div
        class="rows"
        style:grid-auto-rows="{rowHeight}px"
        style:translate="0 {first * rowHeight - top + scrollTop}px"
      >
        {#each page.value.items as item, index (first + index)}
          {@render children(item, first + index, total)}
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .viewport {
    flex: 1 1 0;
    overflow-y: auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }

  .whole {
    overflow: clip;
  }

  .rows {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
