<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import logo from "../../resources/icon.svg";
  import JobTray from "../jobs/JobTray.svelte";
  import { t } from "../locale/messages.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { isScreen, screens } from "./screens.ts";

  const { lock }: { lock: () => void } = $props();
  const { info } = getProject();
  const view = getView();
</script>

<aside aria-label={t.shell.project}>
  <div class="brand row"><img src={logo} alt="" width="26" height="26" />{t.shell.name}</div>
  <nav aria-label={t.shell.screens}>
    {#each Object.keys(screens).filter(isScreen) as screen (screen)}
      {const Icon = $derived(screens[screen].icon)}
      <button
        class="quiet"
        aria-current={view.screen === screen ? "page" : undefined}
        onclick={() => (view.screen = screen)}
      >
        <Icon />{t.menu[screen]}
      </button>
    {/each}
  </nav>
  <JobTray />
  <div class="project">
    <strong class="clip" title={info.path}>{info.name}</strong>
    <p class="hint">{info.demo ? t.shell.demoState : t.shell.encrypted}</p>
    <button onclick={lock}><Lock />{info.demo ? t.shell.leaveDemo : t.menu.lock}</button>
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
    display: grid;
    gap: 2px;
    margin-bottom: auto;
    padding: 8px;

    & button {
      gap: 11px;
      justify-content: start;
      height: 36px;
    }

    & button.quiet[aria-current] {
      background: var(--accent-soft);
      color: var(--accent);
      font-weight: 600;
    }
  }

  .project {
    display: grid;
    padding: 14px 16px 16px;
    border-top: 1px solid var(--line);

    & button {
      margin-top: 10px;
    }
  }
</style>
