<script lang="ts">
  import type { Args } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { Query } from "../state/query.svelte.ts";

  interface Props extends Args<"notes.delete"> {
    name: string;
    ondeleted?: () => void;
    onclose: () => void;
  }
  const { of, name, ondeleted, onclose }: Props = $props();
  const words = t.erase;
  const traces = new Query(() => call("notes.learners", { of }));

  async function submit(): Promise<void> {
    const { notes, learners } = await call("notes.delete", { of });
    const names = learners.map((learner) => learner.name);
    if (names.length > 0) notices.tell("warning", words.doneWith(notes, names));
    else notices.tell("done", words.done(notes));
    ondeleted?.();
  }
</script>

<Dialog
  title={t.common.deleteTitle(name)}
  action={t.common.delete}
  danger
  ready={!!traces.value}
  {submit}
  {onclose}
>
  {#if traces.value}
    {const { notes, learners } = $derived(traces.value)}
    <p>{words.effect(notes)}</p>
    {#if learners.length > 0}
      <Callout kind="warning">
        <div class="stack tight">
          <p>{words.learned}</p>
          <ul aria-label={words.learners}>
            {#each learners as { kind, name, certain }}
              <li>
                <strong>{name}</strong>
                <span class="hint">
                  {words.kinds[kind]} · {certain ? words.trained : words.read}
                </span>
              </li>
            {/each}
          </ul>
        </div>
      </Callout>
    {:else}
      <p class="muted">{words.noLearners}</p>
    {/if}
    <p class="muted">{words.copies}</p>
  {:else if traces.problem}
    <Callout kind="error">{traces.problem}</Callout>
  {:else}
    <progress aria-label={words.learners}></progress>
  {/if}
</Dialog>
