<script lang="ts">
  import type { Duplicates, Finding, Inspection } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { problemOf } from "../state/bridge.ts";
  import { fileName } from "../state/files.ts";

  let { inspection, skipBad = $bindable() }: { inspection: Inspection; skipBad: boolean } =
    $props();
  const { badFiles, duplicates } = $derived(inspection);
  // The chosen columns are in plain sight here.
  const findings = $derived(inspection.findings.filter(({ code }) => code !== "guessed-text"));
  const kinds = $derived(
    (Object.keys(duplicates) as (keyof Duplicates)[]).filter((kind) => duplicates[kind] > 0),
  );

  function causeOf({ code, cause }: Finding): string | undefined {
    return t.import.findings[code] ?? problemOf({ code: "", message: cause });
  }
</script>

{#if badFiles.count > 0}
  <Callout kind="warning">
    <Checkbox label={t.import.badFiles.skip(badFiles.count)} bind:checked={skipBad} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ul class="files hint" aria-label={t.import.badFiles.list} tabindex="0">
      {#each badFiles.first as problem}<li>{problemOf(problem)}</li>{/each}
    </ul>
  </Callout>
{/if}
{#if findings.length > 0}
  <Callout kind="warning">
    <ul aria-label={t.import.leftOut}>
      {#each findings as finding (finding.cause)}
        <li>
          {t.import.counted(causeOf(finding)!, count(finding.count))}
          <span class="hint">{finding.places.slice(0, 3).map(fileName).join("; ")}</span>
        </li>
      {/each}
    </ul>
  </Callout>
{/if}
{#if kinds.length > 0}
  <Callout kind="info">
    <ul aria-label={t.import.duplicatesTitle}>
      {#each kinds as kind (kind)}
        <li>{t.import.counted(t.import.duplicates[kind], count(duplicates[kind]))}</li>
      {/each}
    </ul>
  </Callout>
{/if}

<style>
  .files {
    max-height: 76px;
    margin: 4px 0 0 24px;
    overflow-y: auto;
  }
</style>
