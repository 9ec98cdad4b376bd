<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import { isComposing, KEYS } from "../annotate/keys.ts";
  import type { Way } from "../annotate/words.ts";
  import { t } from "../locale/messages.ts";
  import type { Place } from "./place.svelte.ts";

  interface Props {
    place: Place;
    enter: () => void;
    seekHit: (way: Way) => void;
  }
  const { place, enter, seekHit }: Props = $props();
  const text = $derived(place.asked.text ?? "");
  let input: HTMLInputElement;

  /** An input method's letters are not searched for until they have become characters. */
  function search(event: Event): void {
    if (event instanceof InputEvent && event.isComposing) return;
    place.narrow({ text: input.value.trim() ? input.value : undefined });
  }

  /** Enter stays here, as in any search box. In the note, a second press would mark it reviewed. */
  function onkeydown(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === "Enter") seekHit(event.shiftKey ? -1 : 1);
    else if (event.key === "Escape") enter();
    else if (event.key === "ArrowDown") void place.step(1);
    else if (event.key === "ArrowUp") void place.step(-1);
    else return;
    event.preventDefault();
  }

  $effect(() => {
    if (!place.finding) return;
    place.finding = false;
    input.focus();
    input.select();
  });
</script>

<div class="grow">
  <Search />
  <input
    type="search"
    autocomplete="off"
    maxlength="1000"
    aria-label={t.notes.search}
    aria-keyshortcuts={KEYS.find}
    placeholder={t.notes.search}
    value={text}
    bind:this={input}
    oninput={search}
    oncompositionend={search}
    {onkeydown}
  />
</div>

<style>
  div {
    position: relative;

    & :global(svg) {
      position: absolute;
      top: 8px;
      left: 9px;
      color: var(--muted);
    }

    & input {
      padding-left: 31px;
    }
  }
</style>
