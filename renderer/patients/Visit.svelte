<script lang="ts">
  import type { PatientNote } from "../../main/api/types.ts";
  import type { Span } from "../../main/text/note.ts";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { qualifiersOf } from "../notes/span-words.ts";
  import { getColours } from "../state/project.svelte.ts";

  const MOST = 60;
  const { note, onopen }: { note: PatientNote; onopen: (span?: Span) => void } = $props();
  const colours = getColours();
  const words = t.patients;
  const entities = $derived(
    (note.entities ?? []).toSorted((a, b) => a.span.category.localeCompare(b.span.category)),
  );
  /** A line for each set of qualifiers, with the plain findings first. */
  const lines = $derived(
    [...Map.groupBy(entities, ({ span }) => qualifiersOf(span).join(" + "))].sort(([a], [b]) =>
      a.localeCompare(b),
    ),
  );
</script>

<li>
  <strong class="date">{note.date ?? words.undated}</strong>
  <div class="card stack tight">
    <div class="row">
      <div class="grow">
        <h3 class="clip">{note.name}</h3>
        <p class="hint clip">{note.excerpt}</p>
      </div>
      <button aria-label={words.readNamed(note.name)} onclick={() => onopen()}>{words.read}</button>
    </div>
    {#if lines.length > 0}
      <dl>
        {#each lines as [kind, line] (kind)}
          <dt class="hint">{kind || t.qualifiers.affirmed}</dt>
          <dd class="row wrap">
            {#each line.slice(0, MOST) as { mention, span, count: times }}
              <button
                class={{ qualified: kind, negated: span.qualifiers?.negated === true }}
                style:--colour={colours(span.category)}
                onclick={() => onopen(span)}
              >
                <span class="mention clip">{mention}</span>
                <small>{span.category}{times > 1 ? ` ×${count(times)}` : ""}</small>
                {#if kind}<span class="unseen">{kind}</span>{/if}
              </button>
            {/each}
            {#if line.length > MOST}
              <span class="hint">{words.more(line.length - MOST)}</span>
            {/if}
          </dd>
        {/each}
      </dl>
    {:else}
      <p class="hint">{note.entities ? words.noEntities : words.notCovered}</p>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 106px minmax(0, 1fr);
    gap: 14px;
  }

  .date {
    position: relative;
    padding: 13px 12px 0 0;
    border-right: 2px solid var(--line);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;

    &::after {
      content: "";
      position: absolute;
      top: 17px;
      right: -6px;
      width: 10px;
      height: 10px;
      border-radius: 50%;
      background: var(--accent);
    }
  }

  .card {
    margin-bottom: 12px;
    padding: 12px 16px;
  }

  dl {
    display: grid;
    grid-template-columns: 92px minmax(0, 1fr);
    gap: 8px;
  }

  dt {
    padding-top: 4px;
  }

  dd {
    gap: 5px;

    & button {
      position: relative;
      gap: 5px;
      max-width: 100%;
      min-height: 26px;
      padding: 0 8px;
      border-color: color-mix(in srgb, var(--colour) 60%, transparent);
      background: color-mix(in srgb, var(--colour) 12%, var(--surface));
      font-size: 13px;

      &:hover {
        border-color: var(--ink);
      }
    }
  }

  small {
    color: color-mix(in srgb, var(--colour) 45%, var(--ink));
    font-size: 10.5px;
    font-weight: 650;
  }

  dd .qualified {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }

  .negated .mention {
    text-decoration: line-through;
  }
</style>
