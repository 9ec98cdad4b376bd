<script lang="ts">
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Guide from "./Guide.svelte";
  import Scoring from "./Scoring.svelte";

  const project = getProject();
  const view = getView();
  const { peopleLayers, goldLayers, modelLayers } = $derived(project);
  const layer = $derived(byId(modelLayers, view.scoring.layer) ?? modelLayers.at(-1));
  const gold = $derived(
    byId(peopleLayers, view.scoring.gold) ??
      goldLayers.findLast(({ source }) => source === layer?.source) ??
      goldLayers.at(-1) ??
      project.ownLayer ??
      peopleLayers.at(-1),
  );
  const hasScores = $derived(!!layer && !!gold?.notes);
</script>

{#if gold && layer && hasScores && view.scoring.step === "scores"}
  {#key gold.id}<Scoring {gold} {layer} />{/key}
{:else}
  <Guide {gold} {hasScores} />
{/if}
