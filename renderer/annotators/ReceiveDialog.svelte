<script lang="ts">
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import { t } from "../locale/messages.ts";
  import { fileName } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getChoices } from "./choices.ts";

  const { path, onclose }: { path: string; onclose: () => void } = $props();
  const project = getProject();
  const choices = getChoices();
  const words = t.annotators.receive;
  let passphrase = $state("");

  async function submit(): Promise<void> {
    const { layer, added, repeat } = await project.make("annotators.receive", { path, passphrase });
    choices.second = layer.id;
    notices.tell("done", repeat ? words.repeat(layer.name) : words.done(layer, added));
  }
</script>

<Dialog title={words.title} action={words.action} width={480} {submit} {onclose}>
  <p class="muted">{words.intro(fileName(path))}</p>
  <Input label={t.annotators.send.passphrase} type="password" required bind:value={passphrase} />
</Dialog>
