<script lang="ts">
  import type { Component } from "svelte";

  const {
    label,
    icon: Icon,
    onclick,
  }: { label: string; icon: Component; onclick: (event: MouseEvent) => void } = $props();
</script>

<button type="button" class="quiet" aria-label={label} title={label} {onclick}><Icon /></button>

<style>
  button {
    width: 32px;
    padding: 0;
  }
</style>
