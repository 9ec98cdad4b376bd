<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import type { Page } from "../../main/api/types.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import Callout from "./Callout.svelte";
  import Listbox from "./Listbox.svelte";
  import Pane from "./Pane.svelte";

  /** A list of any length, and beside it the item that the user has come to. */
  interface Props {
    label: string;
    width: string;
    /** Called again when the state that it reads changes. */
    load: (page: { offset: number; limit: number }) => Promise<Page<Item>>;
    position: number;
    nameOf: (item: Item) => string;
    onopen?: (item: Item) => void;
    head: Snippet<[total: number | undefined]>;
    row: Snippet<[Item]>;
    detail: Snippet<[Item]>;
    empty?: Snippet;
  }
  let { label, width, load, position = $bindable(), ...parts }: Props = $props();
  const chosen = new Query(() => load({ offset: position, limit: 1 }));
  const total = $derived(chosen.value?.total ?? 0);
  const item = $derived(chosen.value?.items.at(0));
  const name = $derived(item && parts.nameOf(item));

  /** The item on show may still be the one before. */
  async function open(): Promise<void> {
    const [wanted] = (await load({ offset: position, limit: 1 })).items;
    if (wanted) parts.onopen?.(wanted);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { key, target, currentTarget, isComposing } = event;
    if (key !== "ArrowDown" || isComposing || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    currentTarget.querySelector<HTMLElement>("[role=listbox]")?.focus();
  }

  $effect(() => {
    if (chosen.value && !item) position = Math.max(0, total - 1);
  });
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only hears the search field) -->
<div class="list" style:width {onkeydown}>
  <div class="head stack tight">
    {@render parts.head(chosen.value?.total)}
    {#if chosen.loading}<progress aria-label={label}></progress>{/if}
  </div>
  {#if total > 0}
    <Listbox
      {label}
      {load}
      {total}
      rowHeight={56}
      onopen={() => notices.attempt(open)}
      children={parts.row}
      bind:position
    />
  {/if}
</div>
{#key name}
  <Pane label={name ?? label}>
    {#if item}
      {@render parts.detail(item)}
    {:else if chosen.problem}
      <Callout kind="error">{chosen.problem}</Callout>
    {:else if chosen.value?.total === 0}
      {@render parts.empty?.()}
    {/if}
  </Pane>
{/key}

<style>
  .list {
    display: flex;
    flex: none;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }

  /* Only for a wait that is long enough to notice. */
  progress {
    position: absolute;
    inset: auto 0 -1px;
    height: 3px;
    border-radius: 0;
    transition: opacity 0s 0.3s;

    @starting-style {
      opacity: 0;
    }
  }

  .head {
    position: relative;
    padding: 14px 16px 10px 20px;
    border-bottom: 1px solid var(--line);
  }
</style>
