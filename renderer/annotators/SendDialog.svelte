<script lang="ts">
  import type { Layer } from "../../main/api/types.ts";
  import { UserError } from "../../main/text/user-error.ts";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";

  const SHORTEST = 8;
  const { layer, onclose }: { layer: Layer; onclose: () => void } = $props();
  const words = t.annotators.send;
  let passphrase = $state("");
  let again = $state("");

  async function submit(): Promise<boolean> {
    if (passphrase !== again) throw new UserError("passphrases-differ", words.differ);
    const target = await pickTarget(words.title(layer.name), "layer", layer.name);
    if (!target) return false;
    const { notes } = await call("annotators.send", { layer: layer.id, passphrase, ...target });
    notices.tell("done", words.done(fileName(target.path), notes));
    return true;
  }
</script>

<Dialog title={words.title(layer.name)} action={words.action} width={480} {submit} {onclose}>
  <p class="muted">{words.intro}</p>
  <Input
    label={words.passphrase}
    hint={words.advice(SHORTEST)}
    type="password"
    required
    minlength={SHORTEST}
    bind:value={passphrase}
  />
  <Input label={words.again} type="password" required bind:value={again} />
</Dialog>
