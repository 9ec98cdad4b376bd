<script lang="ts">
  import type { Draft } from "../../main/api/types.ts";
  import type { Span } from "../../main/text/note.ts";
  import Category from "../components/Category.svelte";
  import Pane from "../components/Pane.svelte";
  import { t } from "../locale/messages.ts";
  import NoteText from "../notes/NoteText.svelte";
  import SpanTable from "../notes/SpanTable.svelte";
  import { selectionIn } from "./selection.ts";

  interface Props {
    draft: Draft;
    categories: string[];
    edit: (change: { add?: Span[]; remove?: Span[] }) => void;
    finish: () => void;
  }
  const { draft, categories, edit, finish }: Props = $props();
  const words = t.annotate;
  let text = $state<HTMLElement>();
  let newCategory = $state("");
  let added = $state<string[]>([]);
  const offered = $derived([...new Set([...categories, ...added])]);

  /** Selecting a span's very text again changes its category. */
  function mark(category: string): void {
    const range = selectionIn(text!);
    if (!range || range.start === range.end) return;
    const same = draft.spans.filter(({ start, end }) => start === range.start && end === range.end);
    getSelection()!.removeAllRanges();
    edit({ add: [{ ...range, category }], remove: same });
  }

  /** Of nested spans, the innermost. */
  function removeSelected(): void {
    const range = selectionIn(text!);
    const around = draft.spans.filter(
      (it) => range && it.start <= range.start && range.end <= it.end,
    );
    if (around.length > 0) edit({ remove: around.slice(-1) });
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, altKey, repeat, isComposing } = event;
    const target = event.target as Element;
    if (ctrlKey || metaKey || altKey || repeat || isComposing) return;
    if (target.closest("input, select, dialog")) return;
    // By the key's place, since some layouts need Shift for digits.
    const category = offered[Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1];
    if (category) mark(category);
    else if (key === "Delete" || key === "Backspace") removeSelected();
    else if (key === "Enter" && !target.closest("button")) finish();
  }

  function addCategory(event: SubmitEvent): void {
    event.preventDefault();
    if (newCategory.trim()) added.push(newCategory.trim());
    newCategory = "";
  }
</script>

<svelte:window {onkeydown} />

<div class="editor grow">
  <div class="tools stack tight">
    <div class="row wrap" role="group" aria-label={words.categories}>
      {#each offered as category, index (category)}
        <button
          aria-keyshortcuts={index < 9 ? `${index + 1}` : undefined}
          onmousedown={(event) => event.preventDefault()}
          onclick={() => mark(category)}
        >
          <Category name={category} />
          {#if index < 9}<kbd aria-hidden="true">{index + 1}</kbd>{/if}
        </button>
      {/each}
      <form onsubmit={addCategory}>
        <input
          aria-label={words.newCategory}
          placeholder={words.newCategory}
          maxlength="200"
          bind:value={newCategory}
        />
      </form>
    </div>
    <p class="hint">{words.how}</p>
  </div>
  {#key draft.note}
    <Pane label={t.notes.reader}>
      <article class="card stack tight" aria-label={draft.name}>
        <h2>{draft.name}</h2>
        <!-- It takes the focus from a click, so that keys do not light up the whole pane. -->
        <div class="text" tabindex="-1" bind:this={text}>
          <NoteText text={draft.text} spans={draft.spans} />
        </div>
      </article>
      <SpanTable
        text={draft.text}
        spans={draft.spans}
        remove={(span) => edit({ remove: [span] })}
      />
    </Pane>
  {/key}
</div>

<style>
  .editor {
    display: flex;
    flex-direction: column;
  }

  .tools {
    padding: 14px 20px 12px;
    border-bottom: 1px solid var(--line);
  }

  form {
    width: 150px;
  }

  article {
    padding: 18px 24px;
  }

  .text {
    outline: none;
  }

  kbd {
    min-width: 18px;
    border-radius: 4px;
    background: var(--raised);
    color: var(--muted);
    font: inherit;
    font-size: 12px;
  }
</style>
