<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { ShownSpan } from "../../main/report/span-layout.ts";
  import { mentionOf } from "../../main/text/search.ts";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { detailsOf } from "./span-words.ts";

  const STEP = 25;
  const FEW = 12;
  interface Props {
    text: string;
    spans: ShownSpan[];
    choose: (span: ShownSpan) => void;
  }
  const { text, spans, choose }: Props = $props();
  let limit = $state(untrack(() => spans.length) > FEW ? 0 : STEP);

  // Many rows wait until the note above them has been painted.
  onMount(() => {
    requestAnimationFrame(() => setTimeout(() => (limit ||= STEP)));
  });
</script>

{#if spans.length > 0 && limit > 0}
  <div class="card">
    <table aria-label={t.notes.spans}>
      <thead>
        <tr>
          <th>{t.notes.mention}</th>
          <th>{t.common.category}</th>
          <th class="details">{t.notes.details}</th>
        </tr>
      </thead>
      <tbody>
        {#each spans.slice(0, limit) as span (span)}
          <tr>
            <td>
              <button class="mention" onclick={() => choose(span)}>{mentionOf(text, span)}</button>
            </td>
            <td><Category name={span.category} /></td>
            <td class="muted">{detailsOf(span).join(" · ")}</td>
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
    /* Tabular figures widen hyphens too. */
    font-variant-numeric: normal;
    overflow-wrap: anywhere;
  }

  .details {
    width: 46%;
  }

  td {
    padding-block: 4px;
  }

  .mention {
    display: inline-block;
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    font-weight: 400;
    text-align: left;
    white-space: normal;

    &:hover {
      background: none;
      text-decoration: underline;
    }
  }
</style>
