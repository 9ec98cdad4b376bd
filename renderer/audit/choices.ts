import type { AuditEntry } from "../../main/api/types.ts";
import { remembered } from "../state/remembered.svelte.ts";

type Choices = Partial<Pick<AuditEntry, "annotator" | "action">> & { offset: number };

export const getChoices = remembered<Choices>({ offset: 0 });
