<script lang="ts">
  import type { ProjectInfo } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { fileName } from "../state/files.ts";

  interface Props {
    path: string;
    enter: (info: ProjectInfo) => Promise<void>;
    onclose: () => void;
  }
  const { path, enter, onclose }: Props = $props();
  let passphrase = $state("");

  const submit = async (): Promise<void> => enter(await call("project.open", { path, passphrase }));
</script>

<Dialog
  title={t.welcome.open.title(fileName(path))}
  action={t.welcome.open.action}
  width={460}
  {submit}
  {onclose}
>
  <Input label={t.welcome.passphrase} type="password" required bind:value={passphrase} />
</Dialog>
