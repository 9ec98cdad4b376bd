<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Callout from "../components/Callout.svelte";
  import Pager from "../components/Pager.svelte";
  import Pane from "../components/Pane.svelte";
  import Screen from "../components/Screen.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { optionsOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getChoices } from "./choices.ts";
  import Entry from "./Entry.svelte";

  const PAGE = 100;
  const project = getProject();
  const choices = getChoices();
  const words = t.audit;
  const log = new Query(() => {
    // An export from the menu changes no list, but it is a job.
    void [Object.values(project.lists), project.jobs.length];
    return call("audit.list", { ...choices, limit: PAGE });
  });

  function narrow(change: Partial<typeof choices>): void {
    Object.assign(choices, change, { offset: 0 });
  }

  async function save(): Promise<void> {
    const target = await pickTarget(words.export, "csv", t.menu.audit);
    if (!target) return;
    await call("audit.export", target);
    notices.tell("done", t.common.saved(fileName(target.path)));
  }
</script>

<Screen title={t.menu.audit}>
  {#snippet actions()}
    <button onclick={() => notices.attempt(save)}><Download />{words.export}</button>
  {/snippet}
  <Pane label={t.menu.audit}>
    <div class="filters row fields">
      <Select
        label={words.who}
        none={words.everyone}
        options={(log.value?.annotators ?? []).map((name) => ({ id: name, name }))}
        bind:value={() => choices.annotator, (annotator) => narrow({ annotator })}
      />
      <Select
        label={words.action}
        none={words.everything}
        options={optionsOf(words.actions)}
        bind:value={() => choices.action, (action) => narrow({ action })}
      />
      <p class="hint grow">{words.hint}</p>
    </div>
    {#if log.problem}
      <Callout kind="error">{log.problem}</Callout>
    {:else if log.value?.total === 0}
      <p class="muted">{words.none}</p>
    {:else if log.value}
      <div class="card">
        <table aria-label={t.menu.audit}>
          <thead>
            <tr>
              <th>{words.when}</th>
              <th>{words.who}</th>
              <th>{words.action}</th>
              <th>{words.what}</th>
              <th>{words.details}</th>
            </tr>
          </thead>
          <tbody>
            {#each log.value.items as entry (entry.id)}<Entry {entry} />{/each}
          </tbody>
        </table>
      </div>
      <Pager total={log.value.total} size={PAGE} bind:offset={choices.offset} />
    {/if}
  </Pane>
</Screen>

<style>
  .filters {
    gap: 12px;

    & > :global(.field) {
      flex: 0 0 200px;
    }

    & p {
      text-align: right;
    }
  }

  .card {
    padding-block: 8px;
  }
</style>
