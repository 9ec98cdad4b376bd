<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import { isComposing, KEYS } from "../annotate/keys.ts";
  import type { Way } from "../annotate/words.ts";
  import SearchField from "../components/SearchField.svelte";
  import { t } from "../locale/messages.ts";
  import type { Place } from "./place.svelte.ts";

  interface Props {
    place: Place;
    enter: () => void;
    seekHit: (way: Way) => void;
  }
  const { place, enter, seekHit }: Props = $props();
  let typed = $derived(place.asked.text ?? "");

  /** An input method's letters are not searched for until they have become characters. */
  function search(event: Event & { currentTarget: HTMLInputElement }): void {
    if (event instanceof InputEvent && event.isComposing) return;
    const { value } = event.currentTarget;
    place.narrow({ text: value.trim() ? value : undefined });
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

  const focusOnFind: Attachment<HTMLInputElement> = (input) => {
    if (!place.finding) return;
    place.finding = false;
    input.focus();
    input.select();
  };
</script>

<div class="grow">
  <SearchField
    label={t.notes.search}
    autocomplete="off"
    aria-keyshortcuts={KEYS.find}
    oninput={search}
    oncompositionend={search}
    {onkeydown}
    bind:value={typed}
    {@attach focusOnFind}
  />
</div>
