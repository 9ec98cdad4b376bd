<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Play from "@lucide/svelte/icons/play";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { onMount } from "svelte";
  import type { ProjectInfo } from "../../main/api/types.ts";
  import logo from "../../resources/icon.svg";
  import { t } from "../locale/messages.ts";
  import { call, subscribe } from "../state/bridge.ts";
  import { EXTENSIONS, pickFile } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import CreateDialog from "./CreateDialog.svelte";
  import UnlockDialog from "./UnlockDialog.svelte";

  const { enter }: { enter: (info: ProjectInfo) => Promise<void> } = $props();
  let creating = $state(false);
  let unlocking = $state<string>();
  let preparing = $state(false);

  const choices = [
    { command: "create", icon: FilePlus, start: async () => (creating = true) },
    {
      command: "open",
      icon: FolderOpen,
      start: async () => (unlocking = await pickFile(t.welcome.open.name, "project")),
    },
    { command: "demo", icon: Play, start: openDemo },
  ] as const;

  async function openDemo(): Promise<void> {
    preparing = true;
    await enter(await call("project.demo", {}).finally(() => (preparing = false)));
  }

  function dropped([path]: string[]): void {
    if (path.toLowerCase().endsWith(`.${EXTENSIONS.project[0]}`)) unlocking = path;
    else notices.tell("warning", t.welcome.projectFirst);
  }

  onMount(() =>
    subscribe((event) => {
      if (preparing || creating) return;
      if (event.type === "dropped") dropped(event.paths);
      if (event.type !== "command") return;
      const choice = choices.find(({ command }) => command === event.command);
      if (choice) void notices.attempt(choice.start);
    }),
  );
</script>

<main class="stack">
  <img src={logo} alt="" width="64" height="64" />
  <h1>{t.shell.name}</h1>
  <p class="lead muted">{t.welcome.lead}</p>
  <div class="choices">
    {#each choices as { command, icon: Icon, start } (command)}
      <button class="card" disabled={preparing} onclick={() => notices.attempt(start)}>
        <span class="icon"><Icon /></span>
        <strong>{t.welcome[command].name}</strong>
        <span class="muted">{t.welcome[command].hint}</span>
      </button>
    {/each}
  </div>
  <p class="row muted" aria-live="polite">
    {#if preparing}{t.welcome.preparing}{:else}<ShieldCheck />{t.welcome.offline}{/if}
  </p>
</main>

{#if creating}<CreateDialog {enter} onclose={() => (creating = false)} />{/if}
{#if unlocking}<UnlockDialog
    path={unlocking}
    {enter}
    onclose={() => (unlocking = undefined)}
  />{/if}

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

  button {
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
