<script lang="ts">
  import type { Columns, Inspection } from "../../main/api/types.ts";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import Ticks from "./Ticks.svelte";

  interface Props {
    table: NonNullable<Inspection["table"]>;
    /** Only what the user has changed, so that each file keeps its own proposal for the rest. */
    columns: Partial<Columns> | undefined;
  }
  let { table, columns = $bindable() }: Props = $props();
  const words = t.import.columns;
  const shown = $derived({ ...table.columns, ...columns });
  const options = $derived(table.names.map((name) => ({ id: name, name })));
</script>

<Ticks
  legend={words.text}
  {options}
  chosen={shown.text}
  onchange={(text) => (columns = { ...columns, text })}
/>
<div class="row fields">
  {#each ["id", "patient", "date"] as const as role (role)}
    <Select
      label={words[role]}
      options={[{ id: "", name: t.common.none }, ...options]}
      bind:value={() => shown[role] ?? "", (name) => (columns = { ...columns, [role]: name })}
    />
  {/each}
</div>
