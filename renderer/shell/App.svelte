<script lang="ts">
  import { onMount } from "svelte";
  import type { ProjectInfo } from "../../main/api/types.ts";
  import { t } from "../locale/messages.ts";
  import { call, desktop, subscribe } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { Project } from "../state/project.svelte.ts";
  import Welcome from "../welcome/Welcome.svelte";
  import { KEYS, obey } from "./commands.ts";
  import DropZone from "./DropZone.svelte";
  import Notices from "./Notices.svelte";
  import { SCREEN_NAMES } from "./screens.ts";
  import SettingsDialog from "./SettingsDialog.svelte";
  import ShortcutSheet from "./ShortcutSheet.svelte";
  import Workspace from "./Workspace.svelte";

  let project = $state.raw<Project>();
  /** Nothing shows until it is known what is open, nor from locking until the page is loaded anew. */
  let ready = $state(false);
  let dialog = $state<"settings" | "shortcuts">();
  const show = (next: typeof dialog): void => void (dialog = next);

  async function enter(info: ProjectInfo | undefined): Promise<void> {
    const next = info && new Project(info);
    await next?.load();
    notices.clear();
    project = next;
  }

  function lock(): Promise<void> {
    ready = false;
    notices.clear();
    return call("project.lock", {});
  }

  onMount(() => {
    void notices
      .attempt(async () => enter(await call("project.current", {})))
      .then(() => (ready = true));
    return subscribe((event) => {
      if (event.type !== "crashed") return;
      [project, ready] = [undefined, true];
      notices.clear();
      notices.tell("error", t.shell.crashed);
    });
  });
  onMount(() => obey({ settings: () => show("settings"), shortcuts: () => show("shortcuts") }));

  $effect(() => {
    const open = project ? (project.info.demo ? "demo" : "project") : "nothing";
    void desktop("menu", { labels: t.menu, keys: KEYS, screens: SCREEN_NAMES, open });
  });
</script>

{#if ready}
  {#if project}
    {#key project}<Workspace {project} {lock} {show} />{/key}
  {:else}
    <Welcome {enter} />
  {/if}
  {#if dialog === "settings"}
    <SettingsDialog onclose={() => show(undefined)} />
  {:else if dialog === "shortcuts"}
    <ShortcutSheet onclose={() => show(undefined)} />
  {/if}
  <DropZone text={project ? t.shell.dropNotes : t.shell.dropProject} />
{/if}
<Notices />
