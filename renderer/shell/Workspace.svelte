<script lang="ts">
  import { onMount, tick, untrack } from "svelte";
  import type { Screen } from "../../main/desktop/contract.ts";
  import ExportDialog from "../export/ExportDialog.svelte";
  import ImportDialog from "../import/ImportDialog.svelte";
  import { takeModels } from "../models/entries.ts";
  import TagDialog from "../models/TagDialog.svelte";
  import TrainDialog from "../models/TrainDialog.svelte";
  import { subscribe } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { setColours, setProject, type Project } from "../state/project.svelte.ts";
  import { setView, View } from "../state/view.svelte.ts";
  import { backUp } from "./backup.ts";
  import { keepBookmark } from "./bookmark.svelte.ts";
  import { isDialogOpen, obey } from "./commands.ts";
  import { followEarlierJobs } from "./earlier-jobs.ts";
  import PassphraseDialog from "./PassphraseDialog.svelte";
  import { SCREEN_NAMES, screens } from "./screens.ts";
  import Sidebar from "./Sidebar.svelte";

  interface Props {
    project: Project;
    lock: () => Promise<void>;
    show: (dialog: "settings" | "shortcuts") => void;
  }
  const { project, lock, show }: Props = $props();
  setProject(untrack(() => project));
  setColours((category) => project.colours(category));
  const view = setView(new View());
  keepBookmark(
    untrack(() => project.info),
    view,
  );
  const Current = $derived(screens[view.screen].component);
  let changingPassphrase = $state(false);

  const actions = {
    ...Object.fromEntries(SCREEN_NAMES.map((screen) => [screen, () => go(screen)])),
    importFiles: () => view.pickNotes("files"),
    importFolder: () => view.pickNotes("folder"),
    export: () => (view.dialog = { kind: "export", layer: view.layer }),
    backUp: () => backUp(project.info),
    passphrase: () => (changingPassphrase = true),
    lock: () => lock(),
    find: () => view.find(),
    undo: () => view.retrace("undo"),
    redo: () => view.retrace("redo"),
  };

  function run(command: keyof typeof actions | "settings" | "shortcuts"): void {
    if (command === "settings" || command === "shortcuts") show(command);
    else void notices.attempt(async () => actions[command]());
  }

  async function drop(dropped: string[]): Promise<void> {
    const paths = await takeModels(project, view, dropped);
    if (paths.length > 0) view.dialog = { kind: "import", paths };
  }

  const inScreen = (): boolean => Boolean(document.activeElement?.closest("main"));

  /** Tab then goes on from the top of the screen. */
  function focusScreen(): void {
    const main = document.querySelector("main")!;
    main.tabIndex = -1;
    main.focus();
  }

  async function go(screen: Screen): Promise<void> {
    view.screen = screen;
    await tick();
    if (!inScreen()) focusScreen();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "F6" || event.isComposing || isDialogOpen()) return;
    event.preventDefault();
    if (inScreen()) document.querySelector<HTMLElement>("aside [aria-current=page]")!.focus();
    else focusScreen();
  }

  onMount(() => obey(actions));
  onMount(() => followEarlierJobs(project.jobs));
  onMount(() =>
    subscribe((event) => {
      if (event.type === "dropped") void notices.attempt(() => drop(event.paths));
      else if (event.type !== "command") void notices.attempt(() => project.apply(event));
    }),
  );

  const onclose = (): void => (view.dialog = undefined);
</script>

<svelte:window {onkeydown} />
<div>
  <Sidebar {run} />
  <Current />
</div>

{#if changingPassphrase}<PassphraseDialog onclose={() => (changingPassphrase = false)} />{/if}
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

    & > :global(main) {
      outline: none;
    }
  }
</style>
