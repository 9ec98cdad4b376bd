<script lang="ts">
  import { onMount } from "svelte";
  import type { Job, ProjectInfo } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import JobProgress from "../jobs/JobProgress.svelte";
  import { t } from "../locale/messages.ts";
  import { call, subscribe } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { preferences } from "../state/preferences.svelte.ts";
  import NameInput from "./NameInput.svelte";

  interface Props {
    backup: string;
    enter: (info: ProjectInfo) => Promise<void>;
    onclose: () => void;
  }
  const { backup, enter, onclose }: Props = $props();
  const words = t.backups;
  let annotator = $state(preferences.current.annotator);
  let passphrase = $state("");
  let job = $state.raw<Job>();

  async function submit(): Promise<boolean> {
    const name = words.restoredName(fileName(backup).replace(/\.\w+$/, ""));
    const target = await pickTarget(words.restore, "project", name);
    if (!target) return false;
    await enter(
      await call("project.restore", {
        backupPath: backup,
        path: target.path,
        passphrase,
        annotator,
      }),
    );
    return true;
  }

  function close(): void {
    if (job) void call("jobs.cancel", { id: job.id });
    onclose();
  }

  onMount(() =>
    subscribe((event) => {
      if (event.type === "job") job = event.job.state === "running" ? event.job : undefined;
    }),
  );
</script>

<Dialog
  title={words.restoreTitle(fileName(backup))}
  action={words.restoreAction}
  width={460}
  {submit}
  onclose={close}
>
  <p>{words.restoreWhy}</p>
  <NameInput bind:value={annotator} />
  <Input
    label={t.welcome.passphrase}
    hint={words.itsPassphrase}
    type="password"
    required
    autofocus
    bind:value={passphrase}
  />
  {#if job}<JobProgress {job} />{/if}
</Dialog>
