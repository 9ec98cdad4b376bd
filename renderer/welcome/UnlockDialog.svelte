<script lang="ts">
  import type { ProjectInfo } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { fileName } from "../state/files.ts";
  import { preferences } from "../state/preferences.svelte.ts";
  import NameInput from "./NameInput.svelte";

  interface Props {
    path: string;
    enter: (info: ProjectInfo) => Promise<void>;
    onclose: () => void;
  }
  const { path, enter, onclose }: Props = $props();
  let annotator = $state(preferences.current.annotator);
  let passphrase = $state("");

  const submit = async (): Promise<void> =>
    enter(await call("project.open", { path, passphrase, annotator }));
</script>

<Dialog
  title={t.welcome.open.title(fileName(path))}
  action={t.welcome.open.action}
  width={460}
  {submit}
  {onclose}
>
  <NameInput bind:value={annotator} />
  <Input label={t.welcome.passphrase} type="password" required autofocus bind:value={passphrase} />
</Dialog>
