<script lang="ts">
  import type { Command } from "../../main/desktop/contract.ts";
  import { KEYS as RULINGS } from "../annotators/Choice.svelte";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../locale/messages.ts";
  import { readerShortcuts } from "../notes/shortcuts.ts";
  import { commandName, IS_MAC, KEYS } from "./commands.ts";
  import { SCREEN_NAMES } from "./screens.ts";

  const { onclose }: { onclose: () => void } = $props();
  const words = t.shortcuts;
  const inMenu = (...commands: Command[]): { keys: string[]; label: string }[] =>
    commands
      .filter((command) => KEYS[command])
      .map((command) => ({ keys: [KEYS[command]!], label: commandName(command) }));
  const [finding, ...correcting] = readerShortcuts();
  const sections = [
    finding,
    {
      title: t.settle.title,
      shortcuts: [
        { keys: [RULINGS.first, RULINGS.second], label: words.keepOne },
        { keys: [RULINGS.both], label: t.settle.both },
        { keys: [RULINGS.neither], label: t.settle.neither },
        { keys: ["Enter"], label: t.settle.done },
      ],
    },
    ...correcting,
    {
      title: words.everywhere,
      shortcuts: [
        ...inMenu("find", "undo", "redo"),
        { keys: ["F6"], label: words.region },
        { keys: ["Esc"], label: words.close },
        ...inMenu("settings", "shortcuts"),
      ],
    },
    {
      title: words.project,
      shortcuts: inMenu(
        "create",
        "open",
        "importFiles",
        "importFolder",
        "export",
        "backUp",
        "lock",
      ),
    },
    { title: words.screens, shortcuts: inMenu(...SCREEN_NAMES) },
  ];
</script>

<Dialog title={t.menu.shortcuts} width={1080} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="sheet" tabindex="0" role="group" aria-label={t.menu.shortcuts}>
    {#each sections as { title, shortcuts } (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each shortcuts as { keys, label } (label)}
            <div class="row">
              <dt class="grow">{label}</dt>
              <dd class="row">
                {#each keys as key (key)}<kbd>
                    {key.replace("Mod", IS_MAC ? "⌘" : "Ctrl")}
                  </kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .sheet {
    columns: 3;
    column-gap: 32px;
    font-size: 13px;
    outline: none;
  }

  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }

  h3 {
    margin-bottom: 4px;
  }

  dl > .row {
    padding: 2px 0;
  }

  dd {
    flex: none;
    gap: 4px;
    margin: 0;
  }
</style>
