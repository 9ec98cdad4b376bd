<script lang="ts">
  import type { ProjectInfo } from "../../main/api/types.ts";
  import { UserError } from "../../main/text/user-error.ts";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { pickTarget } from "../state/files.ts";

  const SHORTEST = 8;
  const { enter, onclose }: { enter: (info: ProjectInfo) => Promise<void>; onclose: () => void } =
    $props();
  const words = t.welcome.create;
  let passphrase = $state("");
  let again = $state("");

  async function submit(): Promise<boolean> {
    if (passphrase !== again) throw new UserError("passphrases-differ", words.differ);
    const target = await pickTarget(words.name, "project", words.fileName);
    if (target) await enter(await call("project.create", { path: target.path, passphrase }));
    return target !== undefined;
  }
</script>

<Dialog title={words.name} action={words.action} width={460} {submit} {onclose}>
  <Input
    label={t.welcome.passphrase}
    hint={words.advice(SHORTEST)}
    type="password"
    required
    minlength={SHORTEST}
    bind:value={passphrase}
  />
  <Input label={words.again} type="password" required bind:value={again} />
  <Callout kind="warning"><strong>{words.final}</strong> {words.finalWhy}</Callout>
</Dialog>
