<script lang="ts">
  import type { Layer } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import NewPassphrase from "../welcome/NewPassphrase.svelte";

  const { layer, onclose }: { layer: Layer; onclose: () => void } = $props();
  const words = t.annotators.send;
  let fields: NewPassphrase;

  async function submit(): Promise<boolean> {
    const passphrase = fields.confirmed();
    const target = await pickTarget(words.title(layer.name), "layer", layer.name);
    if (!target) return false;
    const { notes } = await call("annotators.send", { layer: layer.id, passphrase, ...target });
    notices.tell("done", words.done(fileName(target.path), notes));
    return true;
  }
</script>

<Dialog title={words.title(layer.name)} action={words.action} width={480} {submit} {onclose}>
  <p class="muted">{words.intro}</p>
  <NewPassphrase label={words.passphrase} forFile bind:this={fields} />
</Dialog>
