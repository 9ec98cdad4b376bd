<script lang="ts">
  import Annotate from "../annotate/Annotate.svelte";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Guide from "./Guide.svelte";
  import Scoring from "./Scoring.svelte";

  const project = getProject();
  const view = getView();
  const { goldLayers, modelLayers } = $derived(project);
  const layer = $derived(byId(modelLayers, view.scoring.layer) ?? modelLayers.at(-1));
  const gold = $derived(
    byId(goldLayers, view.scoring.gold) ??
      goldLayers.findLast(({ source }) => source === layer?.source) ??
      goldLayers.at(-1),
  );
  const hasScores = $derived(!!layer && !!gold?.notes);
</script>

{#if gold?.sample && view.scoring.step === "annotate"}
  {#key gold.id}<Annotate layer={gold} leave={() => (view.scoring.step = "guide")} />{/key}
{:else if gold && layer && hasScores && view.scoring.step === "scores"}
  {#key gold.id}<Scoring {gold} {layer} />{/key}
{:else}
  <Guide {gold} {hasScores} />
{/if}
