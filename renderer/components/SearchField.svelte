<script lang="ts">
  import Search from "@lucide/svelte/icons/search";
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }
  let { label, value = $bindable(), ...attributes }: Props = $props();
</script>

<div>
  <Search />
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    maxlength="1000"
    {...attributes}
    bind:value
  />
</div>

<style>
  div {
    position: relative;

    & > :global(svg) {
      position: absolute;
      top: 8px;
      left: 9px;
      color: var(--muted);
      pointer-events: none;
    }

    & > input {
      padding-left: 31px;
    }
  }
</style>
