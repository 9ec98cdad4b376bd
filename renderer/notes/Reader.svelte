<script lang="ts">
  import type { NoteDetail } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import DeleteButton from "../components/DeleteButton.svelte";
  import Pane from "../components/Pane.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { shownLayer } from "./layer-choice.ts";
  import Legend from "./Legend.svelte";
  import NoteText from "./NoteText.svelte";
  import SpanTable from "./SpanTable.svelte";

  const { note }: { note: NoteDetail } = $props();
  const project = getProject();
  const view = getView();

  const options = $derived(
    layerOptions(project.lists.layers).filter(({ id }) =>
      note.layers.some(({ layer }) => layer === id),
    ),
  );
  const first = $derived(shownLayer(note.layers, view.layer));
  const second = $derived(
    note.layers.find((cover) => cover.layer === view.secondLayer && cover !== first),
  );
  const covers = $derived([first, second].filter((cover) => cover !== undefined));
  const shown = $derived(
    covers.map(({ layer, spans }) => ({
      name: options.find(({ id }) => id === layer)?.name ?? "",
      spans: spans.filter(({ category }) => !view.hiddenCategories.has(category)),
    })),
  );
</script>

<div class="reader grow">
  {#if first}
    <div class="tools stack tight">
      <div class="row fields">
        <Select
          label={t.notes.layer}
          {options}
          bind:value={() => first.layer, (id) => (view.layer = id)}
        />
        {#if options.length > 1}
          <Select
            label={t.notes.beside}
            none={t.common.nothing}
            options={options.filter(({ id }) => id !== first.layer)}
            bind:value={view.secondLayer}
          />
        {/if}
        <span class="grow"></span>
        <DeleteButton
          name={shown[0].name}
          words={t.notes.deleteLayer}
          remove={() => call("layers.delete", { id: first.layer })}
        />
      </div>
      <Legend spans={covers.map(({ spans }) => spans)} />
    </div>
  {/if}
  {#key note.id}
    <Pane label={t.notes.reader}>
      {#if !first}<Callout kind="info">{t.notes.notTagged}</Callout>{/if}
      <article class="card stack tight" aria-label={note.name}>
        <h2>{note.name}</h2>
        {#if note.meta}
          <dl class="row wrap hint">
            {#each Object.entries(note.meta) as [key, value] (key)}
              <div class="row">
                <dt>{key}</dt>
                <dd class="clip" title={value}>{value}</dd>
              </div>
            {/each}
          </dl>
        {/if}
        <div class={["text", { columns: second }]}>
          {#each shown as { name, spans }}
            <div>
              {#if second}<h3 class="hint">{name}</h3>{/if}
              <NoteText text={note.text} {spans} />
            </div>
          {:else}
            <NoteText text={note.text} spans={[]} />
          {/each}
        </div>
      </article>
      {#if first}<SpanTable text={note.text} spans={shown[0].spans} />{/if}
    </Pane>
  {/key}
</div>

<style>
  .reader {
    display: flex;
    flex-direction: column;
  }

  .tools {
    gap: 10px;
    padding: 16px 20px 12px;
    border-bottom: 1px solid var(--line);
  }

  .tools :global(.field) {
    flex: 0 1 320px;
  }

  article {
    gap: 4px;
    padding: 18px 24px;
  }

  dl {
    gap: 0 16px;

    & div {
      gap: 5px;
      max-width: 40ch;
    }
  }

  dd {
    color: var(--ink);
  }

  .text {
    gap: 28px;
    margin-top: 6px;
  }

  h3 {
    font-weight: 600;
  }
</style>
