<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Command } from "../../main/desktop/contract.ts";
  import ExportDialog from "../export/ExportDialog.svelte";
  import ImportDialog from "../import/ImportDialog.svelte";
  import { t } from "../locale/messages.ts";
  import TagDialog from "../models/TagDialog.svelte";
  import TrainDialog from "../models/TrainDialog.svelte";
  import { subscribe } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { setColours, setProject, type Project } from "../state/project.svelte.ts";
  import { setView, View } from "../state/view.svelte.ts";
  import { isScreen, screens } from "./screens.ts";
  import Sidebar from "./Sidebar.svelte";

  const { project, lock }: { project: Project; lock: () => Promise<void> } = $props();
  setProject(untrack(() => project));
  setColours((category) => project.colours(category));
  const view = setView(new View());
  const Current = $derived(screens[view.screen].component);

  function askToLock(): void {
    if (project.jobs.length > 0) notices.confirm(t.shell.lockWithJobs, lock);
    else void notices.attempt(lock);
  }

  async function obey(command: Command): Promise<void> {
    if (isScreen(command)) view.screen = command;
    else if (command === "lock") askToLock();
    else if (command === "importFiles") await view.pickNotes("files");
    else if (command === "importFolder") await view.pickNotes("folder");
    else if (command === "export") view.dialog = { kind: "export", layer: view.layer };
  }

  onMount(() =>
    subscribe((event) => {
      if (event.type === "dropped") view.dialog = { kind: "import", paths: event.paths };
      else if (event.type === "command") void notices.attempt(() => obey(event.command));
      else void notices.attempt(() => project.apply(event));
    }),
  );

  const onclose = (): void => (view.dialog = undefined);
</script>

<div>
  <Sidebar lock={askToLock} />
  <Current />
</div>

{#each view.dialog ? [view.dialog] : [] as dialog (dialog)}
  {#if dialog.kind === "import"}
    <ImportDialog paths={dialog.paths} {onclose} />
  {:else if dialog.kind === "train"}
    <TrainDialog first={dialog} {onclose} />
  {:else if dialog.kind === "tag"}
    <TagDialog first={dialog} {onclose} />
  {:else}
    <ExportDialog first={dialog} {onclose} />
  {/if}
{/each}

<style>
  div {
    display: flex;
    height: 100%;
  }
</style>
