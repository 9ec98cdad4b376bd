<script lang="ts">
  import { onMount } from "svelte";
  import type { ProjectInfo } from "../../main/api/types.ts";
  import { t } from "../locale/messages.ts";
  import { call, desktop, subscribe } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { Project } from "../state/project.svelte.ts";
  import Welcome from "../welcome/Welcome.svelte";
  import DropZone from "./DropZone.svelte";
  import Notices from "./Notices.svelte";
  import Workspace from "./Workspace.svelte";

  let project = $state.raw<Project>();

  async function enter(info: ProjectInfo | undefined): Promise<void> {
    const next = info && new Project(info);
    await next?.load();
    notices.clear();
    project = next;
  }

  async function lock(): Promise<void> {
    project = undefined;
    await call("project.lock", {});
    notices.clear();
  }

  onMount(() => {
    void notices.attempt(async () => enter(await call("project.current", {})));
    return subscribe((event) => {
      if (event.type !== "crashed") return;
      project = undefined;
      notices.clear();
      notices.tell("error", t.shell.crashed);
    });
  });

  $effect(() => void desktop("menu", { labels: t.menu, unlocked: project !== undefined }));
</script>

{#if project}
  {#key project}<Workspace {project} {lock} />{/key}
{:else}
  <Welcome {enter} />
{/if}
<DropZone text={project ? t.shell.dropNotes : t.shell.dropProject} />
<Notices />
