<script lang="ts" generics="Id extends string">
  interface Props {
    legend: string;
    options: Record<Id, { name: string; hint: string }>;
    value: NoInfer<Id> | undefined;
    onchange: (value: NoInfer<Id>) => void;
  }
  const { legend, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each Object.keys(options) as Id[] as id (id)}
      <label>
        <input type="radio" {name} required checked={id === value} onchange={() => onchange(id)} />
        <strong>{options[id].name}</strong>
        <span class="hint">{options[id].hint}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    gap: 8px;
  }

  label {
    display: grid;
    flex: 1;
    grid-template-columns: auto 1fr;
    gap: 2px 8px;
    place-content: start;
    align-items: center;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
  }

  span {
    grid-column: 2;
  }
</style>
