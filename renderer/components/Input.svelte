<script lang="ts" generics="Value">
  import type { HTMLInputAttributes } from "svelte/elements";
  import Field from "./Field.svelte";

  interface Props extends Omit<HTMLInputAttributes, "value"> {
    label: string;
    hint?: string;
    value: Value;
  }
  let { label, hint, value = $bindable(), ...attributes }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(ties)}
    <input autocomplete="off" {...attributes} {...ties} bind:value />
  {/snippet}
</Field>
