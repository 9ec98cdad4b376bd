<script lang="ts">
  let {
    label,
    hint,
    checked = $bindable(),
  }: { label: string; hint?: string; checked: boolean } = $props();
  const id = $props.id();
</script>

<div>
  <label class="row">
    <input type="checkbox" aria-describedby={hint && id} bind:checked />
    {label}
  </label>
  {#if hint}<p class="hint" {id}>{hint}</p>{/if}
</div>

<style>
  p {
    margin-left: 24px;
  }
</style>
