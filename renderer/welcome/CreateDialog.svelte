<script lang="ts">
  import type { ProjectInfo } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { pickTarget } from "../state/files.ts";
  import { preferences } from "../state/preferences.svelte.ts";
  import NameInput from "./NameInput.svelte";
  import NewPassphrase from "./NewPassphrase.svelte";

  const { enter, onclose }: { enter: (info: ProjectInfo) => Promise<void>; onclose: () => void } =
    $props();
  const words = t.welcome.create;
  let annotator = $state(preferences.current.annotator);
  let fields: NewPassphrase;

  async function submit(): Promise<boolean> {
    const passphrase = fields.confirmed();
    const target = await pickTarget(words.name, "project", words.fileName);
    if (!target) return false;
    await enter(await call("project.create", { path: target.path, passphrase, annotator }));
    return true;
  }
</script>

<Dialog title={words.name} action={words.action} width={460} {submit} {onclose}>
  <NameInput bind:value={annotator} />
  <NewPassphrase label={t.welcome.passphrase} bind:this={fields} />
</Dialog>
