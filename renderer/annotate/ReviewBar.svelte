<script lang="ts">
  import Down from "@lucide/svelte/icons/chevron-down";
  import Up from "@lucide/svelte/icons/chevron-up";
  import Done from "@lucide/svelte/icons/circle-check";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { t } from "../locale/messages.ts";
  import { KEYS } from "./keys.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import type { Editor } from "./editor.svelte.ts";
  import KeyButton from "./KeyButton.svelte";

  const { editor }: { editor: Editor } = $props();
  const [project, view, words] = [getProject(), getView(), t.annotate];
  const history = new Query(() => {
    void project.lists.layers;
    return call("history.read", {});
  });
  const tools = $derived([
    { label: words.previous, icon: Up, onclick: () => editor.place.step(-1) },
    { label: words.next, icon: Down, onclick: () => editor.place.step(1) },
    ...(["undo", "redo"] as const).map((way) => ({
      label: words[way],
      icon: way === "undo" ? Undo : Redo,
      disabled: !history.value?.[way],
      onclick: () => view.retraceEdit(way),
    })),
  ]);
</script>

<div class="bar row">
  {#each tools as { label, icon: Icon, ...attributes } (label)}
    <KeyButton class="quiet" aria-label={label} title={label} {...attributes}><Icon /></KeyButton>
  {/each}
  <p class="state row grow hint">
    {#if editor.draft.done}
      <Done />{words.reviewed}
    {:else}
      {editor.pending.length > 0 ? words.pending(editor.pending.length) : words.notReviewed}
    {/if}
  </p>
  {#if editor.draft.done}
    <KeyButton title={words.reopenHint} onclick={() => editor.run(() => editor.reopen())}>
      {words.reopen}
    </KeyButton>
  {/if}
  <KeyButton class="primary" key={KEYS.finish} onclick={() => editor.run(() => editor.finish())}>
    {editor.draft.done ? words.next : words.done(editor.pending.length)}
  </KeyButton>
</div>

<style>
  .bar {
    gap: 2px;
    padding: 8px 20px 8px 12px;
    border-top: 1px solid var(--line);
    background: var(--surface);

    & :global(.primary) {
      margin-left: 8px;
    }
  }

  .state {
    gap: 5px;
    justify-content: end;
    margin-right: 8px;

    & :global(svg) {
      color: var(--good);
    }
  }
</style>
