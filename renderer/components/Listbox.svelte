<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import type { Page } from "../../main/api/types.ts";
  import PagedList from "./PagedList.svelte";

  const MOVES: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -10,
    PageDown: 10,
    Home: -Infinity,
    End: Infinity,
  };
  interface Props {
    label: string;
    rowHeight: number;
    load: (page: { offset: number; limit: number }) => Promise<Page<Item>>;
    total: number;
    position: number;
    /** Where the chosen item may be missing from the list. Otherwise it is the one at `position`. */
    isChosen?: (item: Item) => boolean;
    /** On a click, where the rows on show may be behind the list. Otherwise it sets `position`. */
    onchoose?: (item: Item, index: number) => void;
    /** On Enter or a double click. */
    onopen?: () => void;
    children: Snippet<[Item]>;
  }
  let {
    label,
    rowHeight,
    load,
    total,
    position = $bindable(),
    isChosen,
    onchoose = (_item, index) => (position = index),
    onopen,
    children: row,
  }: Props = $props();
  const id = $props.id();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Enter") onopen?.();
    const move = MOVES[event.key];
    if (move === undefined) return;
    event.preventDefault();
    position = Math.max(0, Math.min(position + move, total - 1));
  }
</script>

<PagedList
  role="listbox"
  tabindex={0}
  aria-label={label}
  aria-activedescendant="{id}-{position}"
  current={position}
  {rowHeight}
  {load}
  {onkeydown}
>
  {#snippet children(item, index)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
    <div
      id="{id}-{index}"
      role="option"
      aria-selected={isChosen?.(item) ?? index === position}
      aria-posinset={index + 1}
      aria-setsize={total}
      onclick={() => onchoose(item, index)}
      ondblclick={onopen}
    >
      {@render row(item)}
    </div>
  {/snippet}
</PagedList>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    align-content: center;
    padding: 0 16px 0 20px;
    border-bottom: 1px solid var(--line);
    cursor: pointer;

    &:hover {
      background: var(--raised);
    }

    &[aria-selected="true"] {
      background: var(--accent-soft);
      box-shadow: inset 3px 0 var(--accent);
    }
  }
</style>
