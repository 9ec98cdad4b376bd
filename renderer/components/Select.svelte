<script lang="ts" generics="Id">
  import Field from "./Field.svelte";

  interface Props {
    label: string;
    hint?: string;
    options: { id: Id; name: string }[];
    /** The name of a first option that stands for `undefined`. */
    none?: string;
    value: Id;
  }
  let { label, hint, options, none, value = $bindable() }: Props = $props();
  const all = $derived(none ? [{ id: undefined as Id, name: none }, ...options] : options);
  const chosen = $derived(all.findIndex(({ id }) => id === value));
</script>

<Field {label} {hint}>
  {#snippet children(ties)}
    <select {...ties} bind:value={() => Math.max(chosen, 0), (index) => (value = all[index].id)}>
      {#each all as { name }, index}<option value={index}>{name}</option>{/each}
    </select>
  {/snippet}
</Field>
