<script lang="ts">
  interface Props {
    legend: string;
    options: { name: string; hint?: string }[];
    chosen: string[];
    /** Given the names in the order of the options. At least one stays chosen. */
    onchange: (chosen: string[]) => void;
  }
  const { legend, options, chosen, onchange }: Props = $props();

  function toggle(event: Event, toggled: string): void {
    const names = options.map(({ name }) => name);
    const next = names.filter((name) => chosen.includes(name) !== (name === toggled));
    if (next.length > 0) onchange(next);
    else event.preventDefault();
  }
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="row wrap">
    {#each options as { name, hint } (name)}
      <label class="row">
        <input
          type="checkbox"
          checked={chosen.includes(name)}
          onclick={(event) => toggle(event, name)}
        />
        <span class="clip">{name}</span>
        {#if hint}<span class="hint">{hint}</span>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    gap: 4px;
    max-height: 136px;
    overflow-y: auto;
  }

  label {
    gap: 6px;
    max-width: 260px;
    padding: 3px 8px 3px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
  }
</style>
