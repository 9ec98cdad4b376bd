<script lang="ts" generics="Id">
  interface Props {
    label: string;
    options: { id: Id; name: string; detail?: string }[];
    value: Id;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as { id, name, detail } (id)}
    <label>
      <input type="radio" name={group} checked={id === value} onchange={() => (value = id)} />
      {name}
      {#if detail}<span class="hint">{detail}</span>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    width: fit-content;
    padding: 2px;
    border-radius: 9px;
    background: var(--raised);
  }

  label {
    position: relative;
    padding: 4px 12px;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;

    &:has(:checked) {
      background: var(--surface);
      color: var(--ink);
      box-shadow: 0 0 0 1px var(--line-strong);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }
</style>
