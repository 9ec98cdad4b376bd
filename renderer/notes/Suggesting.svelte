<script lang="ts">
  import Field from "../components/Field.svelte";
  import { Query } from "../state/query.svelte.ts";

  interface Props {
    label: string;
    value: string | undefined;
    /** Values to choose from, given what has been typed so far. */
    suggest: (typed: string) => Promise<string[]>;
    onchange: (value: string | undefined) => void;
  }
  const { label, value, suggest, onchange }: Props = $props();
  const list = $props.id();
  let typed = $derived(value ?? "");
  let focused = $state(false);
  const values = new Query(() => (focused ? suggest(typed.trim()) : undefined));
</script>

<Field {label}>
  {#snippet children(ties)}
    <input
      autocomplete="off"
      maxlength="1000"
      {list}
      {...ties}
      bind:value={typed}
      bind:focused
      onchange={() => onchange(typed.trim() || undefined)}
    />
    <datalist id={list}>
      {#each new Set(values.value) as value (value)}<option {value}></option>{/each}
    </datalist>
  {/snippet}
</Field>
