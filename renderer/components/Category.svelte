<script lang="ts">
  import { getColours } from "../state/project.svelte.ts";

  const { name }: { name: string } = $props();
  const colours = getColours();
</script>

<span style:--colour={colours(name)}>{name}</span>

<style>
  span::before {
    content: "";
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 7px;
    border-radius: 3px;
    background: var(--colour);
  }
</style>
