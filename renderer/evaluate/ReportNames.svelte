<script lang="ts">
  import type { Name } from "../../main/report/report.ts";
  import { t } from "../locale/messages.ts";

  let { names = $bindable() }: { names: Name[] } = $props();
  const words = t.report;
  const kinds = $derived(Map.groupBy(names.keys(), (at) => names[at].kind));

  function nameGroups(): void {
    names = names.map((name) => (name.kind === "group" ? { ...name, shown: name.original } : name));
  }
</script>

<div class="names stack grow">
  {#each kinds as [kind, places] (kind)}
    <fieldset>
      <legend>{words.kinds[kind]}</legend>
      {#each places as at (at)}
        {const { original, shown } = $derived(names[at])}
        <label>
          <span class="clip" title={original}>{original}</span>
          <input
            autocomplete="off"
            maxlength="200"
            bind:value={() => shown, (to) => (names = names.with(at, { ...names[at], shown: to }))}
          />
        </label>
      {/each}
      {#if kind === "group"}
        <button type="button" onclick={nameGroups}>{words.realNames}</button>
      {/if}
    </fieldset>
  {/each}
</div>

<style>
  .names {
    gap: 12px;
    padding-block: 10px;
    overflow-y: auto;
    border-block: 1px solid var(--line);
  }

  legend {
    padding: 0;
    font-size: inherit;
    font-weight: 600;
  }

  label {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    align-items: center;
    margin-top: 4px;
  }

  button {
    width: 100%;
    margin-top: 6px;
  }
</style>
