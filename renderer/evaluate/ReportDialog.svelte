<script lang="ts">
  import { REPORT_FORMATS } from "../../main/report/report-files.ts";
  import { pageOf } from "../../main/report/report-page.ts";
  import { namesOf, reportOf, type Name } from "../../main/report/report.ts";
  import { REPORT_STYLES } from "../../main/report/styles.ts";
  import Callout from "../components/Callout.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Drawing from "../components/Drawing.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call, desktop, problemOf } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { optionsOf } from "../state/options.ts";
  import { Query } from "../state/query.svelte.ts";
  import ReportNames from "./ReportNames.svelte";
  import type { Request } from "./request.ts";

  const { request, onclose }: { request: Request; onclose: () => void } = $props();
  const words = t.report;
  const now = new Date();
  let format = $state<keyof typeof words.formats>("pdf");
  const scored = new Query(() => call("scores.evaluate", { ...request, classify: true }));
  const withheld = $derived(scored.value?.breakdown?.shareable);
  let names = $derived(scored.value ? namesOf(scored.value) : []);
  /** Approval is of these very names, and lapses when one changes. */
  let approved = $state.raw<Name[]>();

  const { report, problem } = $derived.by(() => {
    try {
      return {
        report: scored.value && reportOf(scored.value, names, now),
        problem: scored.problem,
      };
    } catch (error) {
      return { report: undefined, problem: problemOf(error) };
    }
  });

  async function submit(): Promise<boolean> {
    const text = REPORT_FORMATS[format === "pdf" ? "html" : format](report!);
    const target = await pickTarget(words.title, format, words.fileName);
    if (!target) return false;
    const content = format === "pdf" ? await desktop("pdf", { html: text }) : text;
    await call("reports.save", {
      content,
      encoding: format === "pdf" ? "base64" : "utf8",
      ...target,
    });
    notices.tell("done", t.common.saved(fileName(target.path)));
    return true;
  }
</script>

<Dialog
  title={words.title}
  action={words.action}
  width={1160}
  ready={!!report && approved === names}
  {submit}
  {onclose}
>
  <div class="sides">
    <div class="stack">
      <p class="muted">{words.intro}</p>
      <ReportNames bind:names />
      <Select label={t.export.format} options={optionsOf(words.formats)} bind:value={format} />
      <Checkbox
        label={words.approve}
        bind:checked={() => approved === names, (is) => (approved = is ? names : undefined)}
      />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <section aria-label={words.preview} tabindex="0">
      {#if typeof withheld === "string"}<Callout kind="info">
          {words.withheld[withheld]}
        </Callout>{/if}
      {#if problem}
        <Callout kind="error">{problem}</Callout>
      {:else if !report}
        <progress aria-label={t.jobs.stages.scoring}></progress>
      {:else if format === "csv" || format === "json"}
        <pre>{REPORT_FORMATS[format](report)}</pre>
      {:else}
        <Drawing markup={pageOf(report)} styles={REPORT_STYLES} />
      {/if}
    </section>
  </div>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) / 330px minmax(0, 1fr);
    gap: 20px;
    height: calc(100vh - 190px);
  }

  .stack {
    gap: 12px;
  }

  section {
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);

    & > :global(:is(.callout, pre)) {
      margin: 16px;
    }
  }

  pre {
    font-size: 12px;
  }
</style>
