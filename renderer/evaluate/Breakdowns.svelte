<script lang="ts">
  import type { Breakdown, Evaluation } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Card from "../components/Card.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { Query } from "../state/query.svelte.ts";
  import type { Line } from "./lines.ts";
  import type { Request } from "./request.ts";
  import ScoreTable from "./ScoreTable.svelte";

  interface Props {
    evaluation: Evaluation;
    request: Request;
    by: string | undefined;
  }
  let { evaluation, request, by = $bindable() }: Props = $props();
  const words = t.evaluate.breakdown;
  const { systems, fields } = $derived(evaluation);
  const grouped = new Query(() => (by ? call("scores.evaluate", { ...request, by }) : undefined));
  const breakdown = $derived(grouped.loading ? undefined : grouped.value?.breakdown);
  const hintFor = (name: string): string | undefined => (systems.length > 1 ? name : undefined);

  function linesOf({ groups }: Breakdown, system: number): Line[] {
    const named = groups.flatMap(({ name }) => name ?? []);
    return groups.map(({ name, notes, scores }) => ({
      name: words.group(name ?? words.others, notes),
      value: scores[system],
      focus: { system, group: name ?? named },
    }));
  }
</script>

{#if fields.length > 0 || systems.some(({ novelty }) => novelty)}<h2>{words.title}</h2>{/if}
<div class="cards">
  {#each systems as { name, novelty }, system}
    {#if novelty}
      <Card title={words.novelty} hint={hintFor(name) ?? words.noveltyHint} wide>
        <ScoreTable
          label={words.novelty}
          heading={words.mentions}
          lines={[
            { name: words.seen, value: novelty.seen, focus: { system, seen: true } },
            { name: words.unseen, value: novelty.unseen, focus: { system, seen: false } },
          ]}
        />
      </Card>
    {/if}
  {/each}
  {#if fields.length > 0}
    <Card title={words.metadata} hint={words.metadataHint} wide>
      <div class="choice">
        <Select
          label={words.field}
          none={t.common.nothing}
          options={fields.map((name) => ({ id: name, name }))}
          bind:value={by}
        />
      </div>
      {#if breakdown}
        {#each systems as { name }, system}
          <ScoreTable
            label={words.by(breakdown.field)}
            heading={hintFor(name) ?? breakdown.field}
            lines={linesOf(breakdown, system)}
          />
        {/each}
      {:else if grouped.problem}
        <Callout kind="error">{grouped.problem}</Callout>
      {:else if by}
        <progress aria-label={t.jobs.stages.scoring}></progress>
      {/if}
    </Card>
  {/if}
</div>

<style>
  h2 {
    margin: 12px 0 -6px;
  }

  .choice {
    max-width: 260px;
  }
</style>
