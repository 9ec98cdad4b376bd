import BookOpen from "@lucide/svelte/icons/book-open";
import Boxes from "@lucide/svelte/icons/boxes";
import ChartColumn from "@lucide/svelte/icons/chart-column";
import Contact from "@lucide/svelte/icons/contact";
import FileText from "@lucide/svelte/icons/file-text";
import GraduationCap from "@lucide/svelte/icons/graduation-cap";
import ScrollText from "@lucide/svelte/icons/scroll-text";
import Tags from "@lucide/svelte/icons/tags";
import Users from "@lucide/svelte/icons/users";
import Waypoints from "@lucide/svelte/icons/waypoints";
import type { Component } from "svelte";
import type { Screen } from "../../main/desktop/contract.ts";
import Annotators from "../annotators/Annotators.svelte";
import Audit from "../audit/Audit.svelte";
import Embeddings from "../embeddings/Embeddings.svelte";
import Entities from "../entities/Entities.svelte";
import Evaluate from "../evaluate/Evaluate.svelte";
import Models from "../models/Models.svelte";
import Notes from "../notes/Notes.svelte";
import Patients from "../patients/Patients.svelte";
import Teach from "../teach/Teach.svelte";
import Terms from "../terms/Terms.svelte";

export const GROUPS = ["read", "annotate", "learn"] as const;

interface Entry {
  group: (typeof GROUPS)[number];
  icon: Component;
  component: Component;
}

/** In the order of the sidebar and of the number keys. */
export const screens: Record<Screen, Entry> = {
  notes: { group: "read", icon: FileText, component: Notes },
  entities: { group: "read", icon: Tags, component: Entities },
  patients: { group: "read", icon: Contact, component: Patients },
  teach: { group: "annotate", icon: GraduationCap, component: Teach },
  annotators: { group: "annotate", icon: Users, component: Annotators },
  audit: { group: "annotate", icon: ScrollText, component: Audit },
  models: { group: "learn", icon: Boxes, component: Models },
  evaluate: { group: "learn", icon: ChartColumn, component: Evaluate },
  terms: { group: "learn", icon: BookOpen, component: Terms },
  embeddings: { group: "learn", icon: Waypoints, component: Embeddings },
};

function isScreen(name: string): name is Screen {
  return Object.hasOwn(screens, name);
}

export const SCREEN_NAMES = Object.keys(screens).filter(isScreen);
