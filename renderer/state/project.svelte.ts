import { createContext } from "svelte";
import type {
  ApiEvent,
  CategoryCount,
  Job,
  ProjectInfo,
  Result,
  Topic,
} from "../../main/api/types.ts";
import { colourAt } from "../../main/report/palette.ts";
import { call } from "./bridge.ts";

type Colours = (category: string) => string;
type Lists = { [Name in Topic]: Result<`${Name}.list`> };
const TOPICS: Topic[] = ["sources", "layers", "termLists", "models", "embeddings", "trainings"];

/** The window's copy of what the open project holds, kept fresh by the API's events. */
export class Project {
  readonly info: ProjectInfo;
  lists = $state<Lists>({
    sources: [],
    layers: [],
    termLists: [],
    models: [],
    embeddings: [],
    trainings: [],
  });
  /** Those queued or running. */
  jobs = $state.raw<Job[]>([]);
  readonly goldLayers = $derived(this.lists.layers.filter(({ kind }) => kind === "gold"));
  readonly modelLayers = $derived(this.lists.layers.filter(({ kind }) => kind === "model"));
  readonly colours = $derived(this.coloursWith([]));

  constructor(info: ProjectInfo) {
    this.info = info;
  }

  async load(): Promise<void> {
    this.jobs = await call("jobs.list", {});
    await this.refresh(TOPICS);
  }

  async refresh(topics: Topic[]): Promise<void> {
    const lists = topics.map(async (topic) => [topic, await call(`${topic}.list`, {})]);
    Object.assign(this.lists, Object.fromEntries(await Promise.all(lists)));
  }

  async apply(event: ApiEvent): Promise<void> {
    if (event.type === "changed") await this.refresh(event.topics);
    if (event.type !== "job") return;
    const { job } = event;
    this.jobs = [...this.jobs.filter(({ id }) => id !== job.id), job]
      .filter(({ state }) => state === "queued" || state === "running")
      .sort((a, b) => a.id - b.id);
  }

  /**
   * Categories take colours in the order in which they came, so a new layer changes none. One
   * that is neither in a layer nor about to come is grey.
   */
  coloursWith(coming: CategoryCount[]): Colours {
    const counts = [...this.lists.layers.flatMap((layer) => layer.categories), ...coming];
    const categories = [...new Set(counts.map(({ category }) => category))];
    const colours = new Map(categories.map((category, index) => [category, colourAt(index)]));
    return (category) => colours.get(category) ?? "var(--line-strong)";
  }
}

export const [getProject, setProject] = createContext<Project>();
export const [getColours, setColours] = createContext<Colours>();
