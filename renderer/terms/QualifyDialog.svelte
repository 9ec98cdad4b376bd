<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";

  const { ondone, onclose }: { ondone: () => void; onclose: () => void } = $props();
  const project = getProject();
  const words = t.cues;
  let layer = $state((project.modelLayers.at(-1) ?? project.lists.layers[0]).id);

  /** The job goes on in the tray after the dialog has closed. */
  function start(): void {
    const done = ondone;
    void notices.attempt(async () => {
      const { changed } = await call("layers.qualify", { layer });
      notices.tell("done", words.applied(changed));
      done();
    });
  }
</script>

<Dialog {...words.apply} submit={start} {onclose}>
  <Select
    label={words.layer}
    hint={words.applyHint}
    options={layerOptions(project.lists.layers)}
    bind:value={layer}
  />
</Dialog>
