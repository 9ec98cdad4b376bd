<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Undo from "@lucide/svelte/icons/undo-2";
  import X from "@lucide/svelte/icons/x";
  import type { Page, Result } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Heading from "../components/Heading.svelte";
  import IconButton from "../components/IconButton.svelte";
  import Input from "../components/Input.svelte";
  import PagedList from "../components/PagedList.svelte";
  import Select from "../components/Select.svelte";
  import { singleClick } from "../components/single-click.ts";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { optionsOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import CueDialog from "./CueDialog.svelte";
  import CueTrial from "./CueTrial.svelte";
  import QualifyDialog from "./QualifyDialog.svelte";

  type State = keyof Result<"cues.list">;
  type Cue = Result<"cues.list">[State][number];
  interface Row {
    cue: Cue;
    state: State;
  }

  const project = getProject();
  const words = t.cues;
  let version = $state(0);
  let unapplied = $state(false);
  let dialog = $state<"add" | "apply">();
  let query = $state("");
  let effect = $state<Cue["effect"]>();

  const list = new Query(() => (void version, call("cues.list", {})));
  const { added, removed, kept } = $derived(list.value ?? { added: [], removed: [], kept: [] });
  const hasLayers = $derived(project.lists.layers.length > 0);
  const rowsOf = (cues: Cue[], state: State): Row[] => cues.map((cue) => ({ cue, state }));
  const rows = $derived([
    ...rowsOf(added.toReversed(), "added"),
    ...rowsOf(removed, "removed"),
    ...rowsOf(kept, "kept"),
  ]);
  const found = $derived.by(() => {
    const part = query.trim().toLowerCase();
    const hits = rows.filter(
      ({ cue }) => (!effect || cue.effect === effect) && cue.phrase.toLowerCase().includes(part),
    );
    // "No" is part of hundreds of cues, and is itself the one looked for.
    return part ? hits.sort((a, b) => a.cue.phrase.length - b.cue.phrase.length) : hits;
  });

  const load = ({ offset, limit }: { offset: number; limit: number }): Promise<Page<Row>> =>
    Promise.resolve({ total: found.length, items: found.slice(offset, offset + limit) });

  async function change(request: Promise<void>): Promise<void> {
    await request;
    version++;
    unapplied = true;
  }

  const add = (cue: Cue): Promise<void> => change(call("cues.edit", { add: [cue] }));
  const remove = (cue: Cue): Promise<void> => change(call("cues.edit", { remove: [cue] }));
  const restore = (): void =>
    notices.confirm({ ...words.restore, danger: true }, () => change(call("cues.restore", {})));
  const onclose = (): void => (dialog = undefined);
</script>

<Heading title={words.title} detail={words.size(added.length + kept.length)}>
  <button disabled={added.length + removed.length === 0} onclick={restore}>
    {words.restore.action}
  </button>
  <button disabled={!hasLayers} onclick={() => (dialog = "apply")}>{words.applyTo}</button>
  <button onclick={() => (dialog = "add")}><Plus />{words.add.title}</button>
</Heading>
{#if list.problem}<Callout kind="error">{list.problem}</Callout>{/if}
{#if unapplied && hasLayers}
  <Callout kind="info">{words.unapplied}</Callout>
{/if}
<CueTrial {version} />
<div class="card stack tight grow cues">
  <div class="columns">
    <Input label={words.search} type="search" maxlength={100} bind:value={query} />
    <Select
      label={t.terms.show}
      none={words.allEffects}
      options={optionsOf(words.effects)}
      bind:value={effect}
    />
  </div>
  {#key `${query} ${effect}`}
    <PagedList role="list" aria-label={words.title} rowHeight={38} {load}>
      {#snippet children({ cue, state })}
        <div class={["cue", state]} role="listitem">
          <span class="clip phrase" title={cue.phrase}>{cue.phrase}</span>
          <span class="clip">{words.effects[cue.effect].name}</span>
          <span class="clip muted">{cue.place ? words.places[cue.place].name : ""}</span>
          <span class="clip hint">{state === "kept" ? "" : words.states[state]}</span>
          {#if state === "removed"}
            <IconButton
              label={words.bringBack(cue.phrase)}
              icon={Undo}
              onclick={singleClick(() => notices.attempt(() => add(cue)))}
            />
          {:else}
            <IconButton
              label={t.terms.removeNamed(cue.phrase)}
              icon={X}
              onclick={singleClick(() => notices.attempt(() => remove(cue)))}
            />
          {/if}
        </div>
      {/snippet}
      {#snippet empty()}{#if list.value}<p class="muted">{words.noMatch}</p>{/if}{/snippet}
    </PagedList>
  {/key}
</div>

{#if dialog === "add"}
  <CueDialog {add} {onclose} />
{:else if dialog === "apply"}
  <QualifyDialog ondone={() => (unapplied = false)} {onclose} />
{/if}

<style>
  .cues {
    min-height: 260px;
    padding-bottom: 0;
  }

  .cue {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) minmax(0, 2fr) 72px 32px;
    gap: 12px;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  .removed .phrase {
    text-decoration: line-through;
  }
</style>
