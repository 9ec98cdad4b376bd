<script lang="ts">
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { getProject } from "../state/project.svelte.ts";

  let { value = $bindable() }: { value: string } = $props();
  const list = $props.id();
  const { lists } = getProject();
  const known = $derived([...lists.layers, ...lists.termLists].flatMap((it) => it.categories));
</script>

<Input label={t.common.category} {list} maxlength={200} bind:value />
<datalist id={list}>
  {#each new Set(known.map(({ category }) => category)) as category (category)}
    <option value={category}></option>
  {/each}
</datalist>
