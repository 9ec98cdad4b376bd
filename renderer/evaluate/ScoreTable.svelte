<script lang="ts">
  import type { Focus, Row } from "../../main/api/types.ts";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { ratio } from "../locale/numbers.ts";
  import Count from "./Count.svelte";
  import type { Line } from "./lines.ts";

  const MEASURES = ["precision", "recall", "f1"] as const;
  const COUNTS = ["gold", "correct", "missed", "spurious"] as const;
  interface Props {
    label: string;
    heading: string;
    lines: Line[];
    format?: (value: number) => string;
  }
  const { label, heading, lines, format = ratio }: Props = $props();
  const counts = $derived(lines[0].focus ? COUNTS : []);

  function countOf({ gold, found, correct }: Row, count: Focus["count"]): number {
    return { gold, correct, missed: gold - correct, spurious: found - correct }[count];
  }
</script>

<table aria-label={label}>
  <thead>
    <tr>
      <th>{heading}</th>
      {#each MEASURES as key (key)}<th>{t.evaluate.measures[key]}</th>{/each}
      {#each counts as key (key)}<th class="number">{t.evaluate.counts[key]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each lines as { name, value, focus, isCategory, isSum }}
      <tr class={{ isSum }}>
        <th scope="row">
          {#if isCategory}<Category {name} />{:else}{name}{/if}
        </th>
        {#each MEASURES as key (key)}
          <td>
            {format(value[key])}
            {#if value.intervals[key]}<span class="hint">
                {t.evaluate.range(value.intervals[key], format)}
              </span>{/if}
          </td>
        {/each}
        {#each counts as count (count)}
          <td class="number">
            {#if focus && "gold" in value}
              <Count value={countOf(value, count)} focus={{ ...focus, count }} />
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th[scope="row"] {
    width: 18%;
    overflow-wrap: anywhere;
  }

  tbody :is(th, td) {
    height: 35px;
    padding-block: 4px;
  }

  .number {
    justify-content: end;
  }

  .hint {
    margin-left: 4px;
    white-space: nowrap;
  }

  .isSum > * {
    border-top-color: var(--line-strong);
    font-weight: 600;
  }
</style>
