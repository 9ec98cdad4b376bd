<script lang="ts">
  import { QUALIFIERS } from "../../main/text/qualifier-names.ts";
  import { mentionOf } from "../../main/text/search.ts";
  import { t } from "../locale/messages.ts";
  import { KEYS } from "./keys.ts";
  import { describe } from "../notes/span-words.ts";
  import { getView } from "../state/view.svelte.ts";
  import { over } from "./corrections.ts";
  import type { Editor } from "./editor.svelte.ts";
  import KeyButton from "./KeyButton.svelte";
  import Verdict from "./Verdict.svelte";

  const LONGEST = 200;
  const { editor, markAll }: { editor: Editor; markAll: () => void } = $props();
  const view = getView();
  const words = t.annotate;
  const { cursor, target } = $derived(editor);
  const parts = $derived([...(cursor.held?.parts ?? []), ...cursor.parts]);
  const textOf = (range: Parameters<typeof mentionOf>[1]): string =>
    mentionOf(editor.opened.note.text, range).slice(0, LONGEST);
  const detail = $derived.by(() => {
    if (cursor.held) return cursor.held.span ? words.joinPart(KEYS.part) : words.nextPart;
    if (cursor.span) return describe(cursor.span);
    return target ? words.inside(textOf(target), describe(target)) : words.giveCategory;
  });
</script>

<div class="bar stack" role="group" aria-label={words.selection}>
  <div class="row">
    <p class="clip grow" aria-live="polite" aria-atomic="true">
      {#if parts.length > 0}
        <strong>{textOf(over({ category: "" }, parts))}</strong>
        <span class="muted">{detail}</span>
      {:else}
        <span class="muted">{words.how}</span>
      {/if}
    </p>
    {#if !cursor.held}<Verdict {editor} />{/if}
  </div>
  <div class="row wrap">
    {#each QUALIFIERS as name (name)}
      <KeyButton
        key={KEYS[name]}
        disabled={!target}
        aria-pressed={target?.qualifiers?.[name] === true}
        onclick={() => editor.run(() => editor.overrule(name))}
      >
        {t.qualifiers[name]}
      </KeyButton>
    {/each}
    <span class="grow"></span>
    <KeyButton key={KEYS.markAll} disabled={cursor.parts.length !== 1} onclick={markAll}>
      {words.markAll.button}
    </KeyButton>
    <KeyButton
      key={KEYS.part}
      title={words.partHint}
      disabled={!cursor.range}
      onclick={() => editor.run(() => editor.hold())}
    >
      {words.part}
    </KeyButton>
    <KeyButton
      key={KEYS.wholeWords}
      title={words.wholeWordsHint}
      aria-pressed={view.wholeWords}
      onclick={() => (view.wholeWords = !view.wholeWords)}
    >
      {words.wholeWords}
    </KeyButton>
  </div>
</div>

<style>
  .bar {
    gap: 6px;
    padding: 6px 20px 8px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .row {
    gap: 4px;
    min-height: 28px;
  }

  strong {
    margin-right: 4px;
  }
</style>
