<script lang="ts">
  import type { Span } from "../../main/text/note.ts";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { detailsOf, mentionOf } from "./span-words.ts";

  const STEP = 100;
  const { text, spans }: { text: string; spans: Span[] } = $props();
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
        </tr>
      </thead>
      <tbody>
        {#each rows as { span, details }}
          <tr>
            <td>{mentionOf(text, span)}</td>
            <td><Category name={span.category} /></td>
            {#if detailed}<td class="muted">{details.join(" · ")}</td>{/if}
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

  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
</style>
