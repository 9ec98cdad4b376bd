<script lang="ts">
  import type { Inspection } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Radios from "../components/Radios.svelte";
  import { cancelAll } from "../jobs/job.ts";
  import { t } from "../locale/messages.ts";
  import { call, isBadEncoding } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import EncodingSelect from "./EncodingSelect.svelte";
  import Preview from "./Preview.svelte";

  const { paths, onclose }: { paths: string[]; onclose: () => void } = $props();
  const project = getProject();
  const view = getView();
  let text = $state<keyof typeof t.import.text>();
  let conllNote = $state<keyof typeof t.import.conll>("sentence");
  let encoding = $state<string>();
  /** The questions come from the first look, so that none vanishes when it is answered. */
  let firstLook = $state.raw<Inspection>();

  const reading = $derived({
    paths,
    conllNote,
    encoding,
    brackets: text === "brackets",
    lines: text === "lines",
  });
  const inspection = new Query(
    async () => {
      const found = await call("sources.inspect", reading);
      firstLook ??= found;
      return found;
    },
    () => cancelAll(project, "inspect"),
  );
  const looksMarkedUp = $derived(firstLook?.questions.includes("brackets"));

  async function start(): Promise<void> {
    const { source, repeat, warnings } = await call("sources.import", reading);
    notices.tell("done", repeat ? t.import.repeat(source.name) : t.import.done(source));
    for (const warning of warnings) notices.tell("warning", warning);
    view.showSource(source.id);
    if (view.screen === "evaluate" && source.layer) {
      Object.assign(view.scoring, { gold: source.layer, step: "guide" });
    }
  }

  function submit(): void {
    // An import from the guided evaluation is one of its steps.
    if (view.screen !== "evaluate") view.screen = "notes";
    void notices.attempt(start);
  }
</script>

<Dialog
  title={t.import.title}
  action={t.import.action}
  width={760}
  ready={!inspection.loading && !!inspection.value && !(looksMarkedUp && !text)}
  {submit}
  {onclose}
>
  {#if looksMarkedUp}<Callout kind="info">{t.import.looksMarkedUp}</Callout>{/if}
  {#if looksMarkedUp || firstLook?.formats.includes("text")}
    <Radios
      legend={t.import.textQuestion}
      options={t.import.text}
      value={text ?? (looksMarkedUp ? undefined : "file")}
      onchange={(choice) => (text = choice)}
    />
  {/if}
  {#if firstLook?.questions.includes("conllNote")}
    <Radios
      legend={t.import.conllQuestion}
      options={t.import.conll}
      value={conllNote}
      onchange={(choice) => (conllNote = choice)}
    />
  {/if}
  {#if encoding || isBadEncoding(inspection.error)}<EncodingSelect bind:value={encoding} />{/if}
  <div class="stack tight" aria-busy={inspection.loading}>
    {#if inspection.value}
      <Preview inspection={inspection.value} />
    {:else if inspection.problem}
      <Callout kind="error">{inspection.problem} {t.import.nothingImported}</Callout>
    {/if}
    {#if inspection.loading}<progress aria-label={t.jobs.stages.reading}></progress>{/if}
  </div>
</Dialog>
