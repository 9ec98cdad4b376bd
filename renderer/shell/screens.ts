import BookOpen from "@lucide/svelte/icons/book-open";
import Boxes from "@lucide/svelte/icons/boxes";
import ChartColumn from "@lucide/svelte/icons/chart-column";
import FileText from "@lucide/svelte/icons/file-text";
import Waypoints from "@lucide/svelte/icons/waypoints";
import type { Component } from "svelte";
import type { Screen } from "../../main/desktop/contract.ts";
import Embeddings from "../embeddings/Embeddings.svelte";
import Evaluate from "../evaluate/Evaluate.svelte";
import Models from "../models/Models.svelte";
import Notes from "../notes/Notes.svelte";
import Terms from "../terms/Terms.svelte";

export const screens: Record<Screen, { icon: Component; component: Component }> = {
  notes: { icon: FileText, component: Notes },
  models: { icon: Boxes, component: Models },
  evaluate: { icon: ChartColumn, component: Evaluate },
  terms: { icon: BookOpen, component: Terms },
  embeddings: { icon: Waypoints, component: Embeddings },
};

export function isScreen(name: string): name is Screen {
  return Object.hasOwn(screens, name);
}
