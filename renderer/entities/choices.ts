import type { QualifierFilter } from "../../main/api/types.ts";
import { QUALIFIERS } from "../../main/text/qualifier-names.ts";
import { remembered } from "../state/remembered.svelte.ts";

/** Plain findings first, and then each qualifier. */
export const KINDS: QualifierFilter[] = ["affirmed", ...QUALIFIERS];

interface Choices {
  part: "mentions" | "categories";
  query: string;
  layer?: number;
  category?: string;
  qualifier?: QualifierFilter;
  position: number;
}

export const getChoices = remembered<Choices>({
  part: "mentions",
  query: "",
  qualifier: "affirmed",
  position: 0,
});
