<script lang="ts">
  import type { Markup } from "../../main/report/markup.ts";
  import { CHART_STYLES } from "../../main/report/styles.ts";
  import Drawing from "./Drawing.svelte";

  const { draw }: { draw: (width: number) => Markup } = $props();
  let width = $state(400);
</script>

<div bind:clientWidth={width}><Drawing markup={draw(width)} styles={CHART_STYLES} /></div>
