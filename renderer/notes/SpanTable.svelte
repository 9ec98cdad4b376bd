<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import type { Span } from "../../main/text/note.ts";
  import Category from "../components/Category.svelte";
  import IconButton from "../components/IconButton.svelte";
  import { t } from "../locale/messages.ts";
  import { detailsOf, mentionOf } from "./span-words.ts";

  const STEP = 100;
  const { text, spans, remove }: { text: string; spans: Span[]; remove?: (span: Span) => void } =
    $props();
  let limit = $state(STEP);
  const rows = $derived(spans.slice(0, limit).map((span) => ({ span, details: detailsOf(span) })));
  const detailed = $derived(rows.some(({ details }) => details.length > 0));
</script>

{#if spans.length > 0}
  <div class="card">
    <table aria-label={t.notes.spans}>
      <thead>
        <tr>
          <th>{t.notes.mention}</th>
          <th>{t.common.category}</th>
          {#if detailed}<th>{t.notes.details}</th>{/if}
          {#if remove}<td class="action"></td>{/if}
        </tr>
      </thead>
      <tbody>
        {#each rows as { span, details }}
          <tr>
            <td>{mentionOf(text, span)}</td>
            <td><Category name={span.category} /></td>
            {#if detailed}<td class="muted">{details.join(" · ")}</td>{/if}
            {#if remove}
              <td class="action">
                <IconButton
                  label={t.annotate.remove(mentionOf(text, span))}
                  icon={Trash}
                  onclick={() => remove(span)}
                />
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if spans.length > limit}
      <button onclick={() => (limit += STEP)}>{t.common.showMore(spans.length - limit)}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 10px 24px;
  }

  .action {
    width: 42px;
    padding-block: 1px;
  }

  table {
    table-layout: fixed;
    /* Tabular figures widen hyphens too. */
    font-variant-numeric: normal;
    overflow-wrap: anywhere;
  }
</style>
