<script lang="ts">
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import type { Layer } from "../../main/api/types.ts";
  import Card from "../components/Card.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import RecipeSelect from "../evaluate/RecipeSelect.svelte";
  import { notices } from "../state/notices.svelte.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getChoices } from "./choices.ts";

  const { layer }: { layer?: Layer } = $props();
  const project = getProject();
  const choices = getChoices();
  const words = t.teach.retrain;

  async function retrain(): Promise<void> {
    const termList = byId(project.lists.termLists, choices.termList)?.id;
    choices.retraining = true;
    await notices.attempt(async () => {
      const request = { layer: layer!.id, recipe: choices.recipe, termList };
      const { model, suggestions } = await project.make("teaching.retrain", request);
      choices.suggestions = suggestions?.id;
      notices.tell("done", words.done(model.name, suggestions?.notes ?? 0));
    });
    choices.retraining = false;
  }
</script>

<Card title={words.title} hint={words.hint}>
  <div class="row">
    <div class="grow">
      <strong>{words.reviewed(layer?.notes ?? 0)}</strong>
      {#if layer?.notes}<p class="hint clip" title={layer.prefilledBy}>
          {t.origin.sentence(layer.prefilledBy)}
        </p>{/if}
    </div>
    <button class="primary" disabled={!layer?.notes || choices.retraining} onclick={retrain}>
      <RefreshCw />{words.action}
    </button>
  </div>
  {#if choices.retraining}<progress aria-label={words.action}></progress>{/if}
  <details>
    <summary class="hint">{words.options}</summary>
    <div class="row fields">
      <RecipeSelect bind:value={choices.recipe} />
      <Select
        label={t.train.termList.label}
        none={t.common.none}
        options={project.lists.termLists}
        bind:value={choices.termList}
      />
    </div>
  </details>
</Card>

<style>
  summary {
    line-height: 24px;
  }
</style>
