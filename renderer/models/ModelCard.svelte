<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Play from "@lucide/svelte/icons/play";
  import type { ModelInfo } from "../../main/api/types.ts";
  import Category from "../components/Category.svelte";
  import DeleteButton from "../components/DeleteButton.svelte";
  import Facts from "../components/Facts.svelte";
  import Heading from "../components/Heading.svelte";
  import LossChart from "../jobs/LossChart.svelte";
  import { t } from "../locale/messages.ts";
  import { dateTime, fileSize } from "../locale/numbers.ts";
  import { settingWords } from "../locale/setting-words.ts";
  import { call } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { deviceName } from "./names.ts";

  const { model }: { model: ModelInfo } = $props();
  const view = getView();
  const { id, name, created, bytes, card } = $derived(model);
  const words = t.models.card;

  const learnedFrom = $derived(
    (["notes", "spans", "terms", "unlabelled"] as const)
      .filter((kind) => card.trainedOn[kind] > 0)
      .map((kind) => t.counts[kind](card.trainedOn[kind]).replaceAll(" ", "\u00a0")),
  );
  const origin = $derived<[string, string][]>(
    card.folder
      ? [
          [words.folder, card.folder.type],
          [words.checksum, card.folder.sha256],
        ]
      : [
          [words.learnedFrom, learnedFrom.join(", ")],
          [words.device, deviceName(card.device)],
        ],
  );
  const teaching = $derived<[string, string][]>(
    card.trainedOn.taught ? [[words.taught, t.counts.notes(card.trainedOn.taught)]] : [],
  );
  const settings = $derived(
    Object.entries({ ...card.settings, seed: card.seed }).map(([key, value]): [string, string] => [
      settingWords(key).label,
      typeof value === "boolean" ? t.common.yesOrNo(value) : String(value),
    ]),
  );

  async function save(): Promise<void> {
    const target = await pickTarget(t.models.export.action, "model", name);
    if (!target) return;
    await call("models.export", { id, ...target });
    notices.tell("done", t.common.saved(fileName(target.path)));
  }
</script>

<Heading title={name} detail={created ? dateTime(created) : t.models.groups.bundled}>
  {#if typeof id === "number"}
    <DeleteButton {name} words={t.models.delete} kind="models" {id} />
  {/if}
  <button
    onclick={() =>
      created && !card.folder ? notices.confirm(t.models.export, save) : notices.attempt(save)}
  >
    <Download />{t.common.export}
  </button>
  {#if card.categories.length > 0}
    <button onclick={() => (view.dialog = { kind: "tag", model: id })}>
      <Play />{t.tag.title}
    </button>
  {/if}
</Heading>
<div class="card stack">
  {#if model.about}<p>{model.about}</p>{/if}
  {#if card.categories.length === 0}<p>{t.models.base.text}</p>{:else}
    <ul class="row wrap" aria-label={words.categories}>
      {#each card.categories as category (category)}<li><Category name={category} /></li>{/each}
    </ul>{/if}
  <Facts
    facts={[[t.train.recipe, `${card.recipe} · ${fileSize(bytes)}`], ...origin, ...teaching]}
  />
  {#if !card.folder}<details>
      <summary>{words.settings}</summary>
      <Facts facts={settings} />
    </details>{/if}
</div>
{#if card.curve.length > 0}<LossChart points={card.curve} />{/if}

<style>
  ul {
    gap: 4px 18px;
    font-weight: 500;
  }
</style>
