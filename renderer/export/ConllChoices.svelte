<script lang="ts" module>
  import type { Args } from "../../main/api/types.ts";

  export type Conll = Required<Pick<Args<"layers.export">, "scheme" | "columns" | "documentMarks">>;
</script>

<script lang="ts">
  import { SCHEME_NAMES } from "../../main/text/tag-schemes.ts";
  import Checkbox from "../components/Checkbox.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";

  let { conll = $bindable() }: { conll: Conll } = $props();
  const words = t.export.conll;

  function include(column: Conll["columns"][0], isIn: boolean): void {
    conll.columns = [...conll.columns.filter((each) => each !== column), ...(isIn ? [column] : [])];
  }
</script>

<Select
  label={words.scheme}
  options={SCHEME_NAMES.map((name) => ({ id: name, name }))}
  bind:value={conll.scheme}
/>
<div class="stack tight">
  <Checkbox label={words.documentMarks} bind:checked={conll.documentMarks} />
  {#each Object.keys(words.columns) as Conll["columns"] as column (column)}
    <Checkbox
      label={words.columns[column]}
      bind:checked={() => conll.columns.includes(column), (isIn) => include(column, isIn)}
    />
  {/each}
</div>
