<script lang="ts">
  import type { Args, Inspection } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Radios from "../components/Radios.svelte";
  import Select from "../components/Select.svelte";
  import { cancelAll } from "../jobs/job.ts";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { call, problemOf } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { optionsOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import ColumnChoices from "./ColumnChoices.svelte";
  import EncodingSelect from "./EncodingSelect.svelte";
  import LeftOut from "./LeftOut.svelte";
  import Preview from "./Preview.svelte";
  import Ticks from "./Ticks.svelte";

  type Reading = Args<"sources.inspect">;

  const { paths, onclose }: { paths: string[]; onclose: () => void } = $props();
  const project = getProject();
  const view = getView();
  const words = t.import;
  let text = $state<keyof typeof words.text>();
  let choices = $state<Omit<Reading, "paths">>({ conllNote: "sentence" });
  let skipBad = $state(false);
  /** All that any look has raised, so that no question vanishes when it is answered. */
  let asked = $state.raw(new Set<string>());

  const reading = $derived({
    paths,
    ...choices,
    brackets: text === "brackets",
    lines: text === "lines",
  });

  function remember({ questions, problem, duplicates }: Inspection): void {
    const dates = problem?.code.endsWith("-dates") ? ["dates"] : [];
    asked = new Set([...asked, ...questions, ...dates, ...(duplicates.attached ? ["attach"] : [])]);
  }

  const inspection = new Query(
    async () => {
      const result = await call("sources.inspect", reading);
      remember(result);
      return result;
    },
    () => cancelAll(project, "inspect"),
  );
  const found = $derived(inspection.value);
  const problem = $derived(found?.problem ? problemOf(found.problem) : inspection.problem);
  const badFiles = $derived(found?.badFiles.count ?? 0);
  const isAnswered = $derived((!asked.has("brackets") || !!text) && (badFiles === 0 || skipBad));

  async function start(): Promise<void> {
    const {
      source,
      repeat,
      badFiles: bad,
    } = await project.make("sources.import", { ...reading, skipBad });
    const outcome = repeat ? words.repeat(source.name) : words.done(source);
    if (bad.count === 0) notices.tell("done", outcome);
    else notices.tell("warning", `${outcome} ${words.badFiles.leftOut(bad.count)}`);
    // An import from the guided evaluation is one of its steps.
    if (view.screen === "evaluate" && source.layer) {
      Object.assign(view.scoring, { gold: source.layer, step: "guide" });
    } else if (view.screen === "notes") view.showNotes({ filter: { source: source.id } });
  }

  function submit(): void {
    if (view.screen !== "evaluate") view.screen = "notes";
    void notices.attempt(start);
  }

  /** Another sheet, header or encoding gives other columns. */
  function reread(change: typeof choices): void {
    choices = { ...choices, ...change, columns: undefined };
  }
</script>

<Dialog
  title={words.title}
  action={words.action}
  width={880}
  ready={!inspection.loading && !!found && !problem && isAnswered}
  {submit}
  {onclose}
>
  {#if asked.has("brackets")}<Callout kind="info">{words.looksMarkedUp}</Callout>{/if}
  {#if asked.has("lines")}
    <Radios
      legend={words.textQuestion}
      options={words.text}
      value={text ?? (asked.has("brackets") ? undefined : "file")}
      onchange={(choice) => (text = choice)}
    />
  {/if}
  {#if asked.has("conllNote")}
    <Radios
      legend={words.conllQuestion}
      options={words.conll}
      value={choices.conllNote}
      onchange={(choice) => (choices.conllNote = choice)}
    />
  {/if}
  {#if found?.table}<ColumnChoices table={found.table} bind:columns={choices.columns} />{/if}
  {#if found && (found.layers.length > 1 || choices.layers)}
    <Ticks
      legend={words.layers}
      options={found.layers.map(({ name, spans }) => ({ name, hint: count(spans) }))}
      chosen={choices.layers ?? found.layers.filter(({ chosen }) => chosen).map(({ name }) => name)}
      onchange={(layers) => (choices.layers = layers)}
    />
  {/if}
  <div class="fields">
    <EncodingSelect bind:value={() => choices.encoding, (encoding) => reread({ encoding })} />
    {#if found && found.sheets.length > 1}
      <Select
        label={words.sheet}
        none={words.likeliestSheet}
        options={found.sheets.map((name) => ({ id: name, name }))}
        bind:value={() => choices.sheet, (sheet) => reread({ sheet })}
      />
    {/if}
    {#if found?.table}
      <Select
        label={words.firstRow}
        options={[
          { id: true, name: words.isHeader },
          { id: false, name: words.isNote },
        ]}
        bind:value={() => choices.header ?? found.table!.header, (header) => reread({ header })}
      />
    {/if}
    {#if asked.has("dates")}
      <div {@attach (element) => element.querySelector("select")?.focus()}>
        <Select
          label={words.dates.label}
          none={words.dates.none}
          options={optionsOf(words.dates.orders)}
          bind:value={choices.dates}
        />
      </div>
    {/if}
  </div>
  <div class="stack tight" aria-busy={inspection.loading}>
    {#if found?.problem?.code === "ambiguous-dates"}
      <Callout kind="warning">{words.dates.why}</Callout>
    {:else if problem}
      <Callout kind="error">{problem} {words.nothingImported}</Callout>
    {:else if found}
      <Preview inspection={found}>
        <LeftOut inspection={found} bind:skipBad />
        {#if asked.has("attach")}
          <Checkbox
            label={words.attach}
            bind:checked={() => !choices.separate, (attach) => (choices.separate = !attach)}
          />
        {/if}
      </Preview>
    {/if}
    {#if inspection.loading}<progress aria-label={t.jobs.stages.reading}></progress>{/if}
  </div>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 8px;
  }
</style>
