<script lang="ts">
  import ArchiveRestore from "@lucide/svelte/icons/archive-restore";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Play from "@lucide/svelte/icons/play";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { onMount } from "svelte";
  import type { ProjectInfo } from "../../main/api/types.ts";
  import logo from "../../resources/icon.svg";
  import { t } from "../locale/messages.ts";
  import { isDialogOpen, obey } from "../shell/commands.ts";
  import LanguageSelect from "../shell/LanguageSelect.svelte";
  import { call, desktop, subscribe } from "../state/bridge.ts";
  import { EXTENSIONS, pickFile } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { preferences } from "../state/preferences.svelte.ts";
  import CreateDialog from "./CreateDialog.svelte";
  import Locked from "./Locked.svelte";
  import RestoreDialog from "./RestoreDialog.svelte";
  import UnlockDialog from "./UnlockDialog.svelte";

  const { enter }: { enter: (info: ProjectInfo) => Promise<void> } = $props();
  let creating = $state(false);
  let unlocking = $state<string>();
  let restoring = $state<string>();
  let preparing = $state(false);

  const CARDS = [
    { command: "create", icon: FilePlus },
    { command: "open", icon: FolderOpen },
    { command: "demo", icon: Play },
  ] as const;
  const actions = {
    create: async () => (creating = true),
    open: async () => (unlocking = await pickFile(t.welcome.open.name, "project")),
    restore: async () => (restoring = await pickFile(t.backups.restore, "backup")),
    async demo() {
      preparing = true;
      await enter(await call("project.demo", {}).finally(() => (preparing = false)));
    },
  };

  async function enterNamed(info: ProjectInfo): Promise<void> {
    await preferences.change({ annotator: await call("project.annotator", {}) });
    await enter(info);
  }

  function dropped([path]: string[]): void {
    const extension = path.toLowerCase().split(".").at(-1)!;
    if (EXTENSIONS.project.includes(extension)) unlocking = path;
    else if (EXTENSIONS.backup.includes(extension)) restoring = path;
    else notices.tell("warning", t.welcome.projectFirst);
  }

  onMount(() => {
    void desktop("offered", {}).then((path) => (unlocking ??= path));
    return subscribe((event) => {
      if (event.type === "dropped" && !preparing && !isDialogOpen()) dropped(event.paths);
    });
  });
  $effect(() => (preparing ? undefined : obey(actions)));
</script>

<main class="stack">
  <img src={logo} alt="" width="64" height="64" />
  <h1>{t.shell.name}</h1>
  <p class="lead muted">{t.welcome.lead}</p>
  <div class="choices">
    <Locked unlock={(path) => (unlocking = path)} />
    {#each CARDS as { command, icon: Icon } (command)}
      <button class="card" disabled={preparing} onclick={() => notices.attempt(actions[command])}>
        <span class="icon"><Icon /></span>
        <strong>{t.welcome[command].name}</strong>
        <span class="muted">{t.welcome[command].hint}</span>
      </button>
    {/each}
  </div>
  <p class="row muted" aria-live="polite">
    {#if preparing}{t.welcome.preparing}{:else}<ShieldCheck />{t.welcome.offline}{/if}
  </p>
  <footer class="row">
    <button class="quiet" disabled={preparing} onclick={() => notices.attempt(actions.restore)}>
      <ArchiveRestore />{t.menu.restore}
    </button>
    <LanguageSelect />
  </footer>
</main>

{#if creating}
  <CreateDialog enter={enterNamed} onclose={() => (creating = false)} />
{:else if unlocking}
  <UnlockDialog path={unlocking} enter={enterNamed} onclose={() => (unlocking = undefined)} />
{:else if restoring}
  <RestoreDialog backup={restoring} enter={enterNamed} onclose={() => (restoring = undefined)} />
{/if}

<style>
  main {
    align-items: center;
    justify-content: center;
    height: 100%;
    padding-bottom: 32px;
  }

  h1 {
    font-size: 32px;
    line-height: 1;
  }

  .lead {
    font-size: 16px;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(3, 250px);
    gap: 16px;
    margin: 24px 0;
  }

  footer {
    position: absolute;
    inset: auto 20px 16px;
    justify-content: space-between;

    & :global(.field) {
      grid-auto-flow: column;
      gap: 10px;
      align-items: center;
    }
  }

  .card {
    display: grid;
    gap: 4px;
    place-content: start;
    justify-items: start;
    padding: 20px;
    font-weight: 400;
    text-align: left;
    white-space: normal;

    &:hover {
      border-color: var(--accent);
      background: var(--surface);
    }
  }

  strong {
    font-size: 15px;
  }

  .icon {
    display: flex;
    margin-bottom: 10px;
    padding: 10px;
    border-radius: 9px;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
