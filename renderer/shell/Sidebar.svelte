<script lang="ts">
  import DatabaseBackup from "@lucide/svelte/icons/database-backup";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Lock from "@lucide/svelte/icons/lock";
  import Settings from "@lucide/svelte/icons/settings";
  import logo from "../../resources/icon.svg";
  import IconButton from "../components/IconButton.svelte";
  import JobTray from "../jobs/JobTray.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { commandName } from "./commands.ts";
  import { GROUPS, SCREEN_NAMES, screens } from "./screens.ts";

  const ICONS = {
    backUp: DatabaseBackup,
    passphrase: KeyRound,
    settings: Settings,
    shortcuts: Keyboard,
  };
  type Tool = keyof typeof ICONS;

  const { run }: { run: (command: Tool | "lock") => void } = $props();
  const { info } = getProject();
  const view = getView();
  const annotator = new Query(() => call("project.annotator", {}));
  const tools: Tool[] = ["settings", "shortcuts"];
  if (!info.demo) tools.unshift("backUp", "passphrase");
</script>

<aside aria-label={t.shell.project}>
  <div class="brand row"><img src={logo} alt="" width="26" height="26" />{t.shell.name}</div>
  <nav aria-label={t.shell.screens}>
    {#each GROUPS as group (group)}
      <div role="group" aria-labelledby="group-{group}">
        <p class="hint" id="group-{group}">{t.shell.groups[group]}</p>
        {#each SCREEN_NAMES.filter((name) => screens[name].group === group) as screen (screen)}
          {const Icon = $derived(screens[screen].icon)}
          <button
            class="quiet"
            aria-current={view.screen === screen ? "page" : undefined}
            onclick={() => (view.screen = screen)}
          >
            <Icon />{t.menu[screen]}
          </button>
        {/each}
      </div>
    {/each}
  </nav>
  <div class="jobs"><JobTray /></div>
  <div class="project">
    <strong class="clip" title={info.path}>{info.name}</strong>
    {#if info.demo}
      <p class="hint">{t.shell.demoState}</p>
    {:else}
      <p class="hint clip">{t.shell.workingAs(annotator.value ?? "")}</p>
    {/if}
    <button onclick={() => run("lock")}>
      <Lock />{info.demo ? t.shell.leaveDemo : t.menu.lock}
    </button>
    <div class="tools row">
      {#each tools as tool (tool)}
        <IconButton label={commandName(tool)} icon={ICONS[tool]} onclick={() => run(tool)} />
      {/each}
    </div>
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 196px;
    border-right: 1px solid var(--line);
  }

  .brand {
    flex: none;
    gap: 10px;
    height: 56px;
    padding: 0 16px;
    font-size: 16px;
    font-weight: 600;
  }

  nav {
    flex: 1 1 auto;
    padding: 0 8px 6px;
    overflow-y: auto;

    & div {
      display: grid;
    }

    & p {
      padding: 8px 13px 2px;
      font-size: 11.5px;
    }

    & button {
      gap: 11px;
      justify-content: start;
      min-height: 30px;
      color: var(--ink);
      outline-offset: -2px;
    }

    & button.quiet[aria-current] {
      background: var(--accent-soft);
      color: var(--accent);
      font-weight: 600;
    }
  }

  .jobs {
    display: grid;
    flex: none;
    max-height: max(112px, 100vh - 600px);
  }

  .project {
    display: grid;
    padding: 10px 16px 6px;
    border-top: 1px solid var(--line);

    & > button {
      margin: 8px 0 4px;
    }
  }

  .tools {
    justify-content: space-evenly;
  }
</style>
