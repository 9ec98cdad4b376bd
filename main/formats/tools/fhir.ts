import { hash } from "node:crypto";
import type { Note } from "../../text/note.ts";
import { idAt, type Format, type FormatOptions } from "../format.ts";
import { jsonValues } from "../json-values.ts";
import { isFields, type Fields } from "../jsonl.ts";
import type { TextFile } from "../text-file.ts";
import { attachedText } from "./fhir-attachments.ts";
import { fieldsOf, hasKey, objectsOf, stringOf } from "./json-fields.ts";
import { IN_ERROR, LINKS, NO_TEXT, OTHER_RESOURCES, REPEATED, UNREADABLE } from "./left-out.ts";
import { noteWith, teller } from "./marks.ts";

/** How much base64 of Binary resources is kept for the notes that may point to them. */
const BINARY_CHARACTERS = 50_000_000;

/**
 * US Core has a server give a note both as a DocumentReference and as a DiagnosticReport, which a
 * bulk export puts in two files. Of a patient's text on one day, the kind that comes first is read.
 */
function isSecondCopy({ text, meta = {} }: Note, { seen }: FormatOptions): boolean {
  const key = hash("sha256", `${meta.patient} ${meta.date} ${text}`, "base64");
  const first = seen?.get(key) ?? meta.resource;
  seen?.set(key, first);
  return first !== meta.resource;
}

/** `Patient/7`, `https://…/Patient/7/_history/2` and `urn:uuid:7` all give `7`. */
function idIn(reference: unknown): string {
  return stringOf(reference)
    .replace(/\/_history\/.*|^urn:uuid:|^#/g, "")
    .split("/")
    .at(-1)!;
}

function target(value: unknown, { contained }: Fields): string {
  const { reference, identifier } = fieldsOf(Array.isArray(value) ? value[0] : value);
  // A contained resource's id means nothing outside the one that holds it.
  if (stringOf(reference).startsWith("#")) {
    const held = objectsOf(contained).find(({ id }) => id === idIn(reference));
    return stringOf(objectsOf(held?.identifier)[0]?.value ?? fieldsOf(identifier).value);
  }
  const searched = /\?identifier=(?:.*\|)?(.+)/.exec(stringOf(reference))?.[1];
  return searched ?? (idIn(reference) || stringOf(fieldsOf(identifier).value));
}

function attachmentsOf({ content, presentedForm }: Fields): Fields[] {
  return [
    ...objectsOf(content).map(({ attachment }) => fieldsOf(attachment)),
    ...objectsOf(presentedForm),
  ];
}

function metaOf(resource: Fields): [string, string][] {
  const context = fieldsOf(resource.context);
  const period = fieldsOf(resource.effectivePeriod ?? resource.period ?? context.period);
  const concept = fieldsOf(resource.type ?? resource.code);
  // When it was written comes before when it was filed, which may be years later.
  const times = [
    resource.effectiveDateTime,
    attachmentsOf(resource)[0]?.creation,
    resource.created,
  ];
  const time = [...times, resource.date, period.start, resource.issued, resource.indexed].find(
    Boolean,
  );
  return Object.entries({
    patient: target(resource.subject, resource),
    // The day where it was written, whatever the time zone here.
    date: stringOf(time).slice(0, 10),
    encounter: target(resource.encounter ?? context.encounter ?? resource.context, resource),
    type: stringOf(concept.text ?? objectsOf(concept.coding).find((each) => each.display)?.display),
    status: stringOf(resource.status),
    resource: stringOf(resource.resourceType),
  }).filter(([, value]) => value !== "");
}

/** The little of a resource that makes a note, since one may have to wait for its Binary. */
interface Filed {
  id: string;
  where: string;
  meta: [string, string][];
  attachments: Fields[];
  conclusion: string;
}

async function noteOf(filed: Filed, file: TextFile, options: FormatOptions): Promise<Note[]> {
  const { id, where, meta, attachments, conclusion } = filed;
  const tell = teller(file, options);
  const attached = await attachedText(attachments, `${file.shown}, ${where}`, options);
  const text = attachments.length > 0 ? attached : conclusion;
  if (text?.trim()) {
    const note = noteWith(id, text, meta);
    if (!isSecondCopy(note, options)) return [note];
    tell(REPEATED, 1, where);
  } else if (text === undefined && attachments.some(({ data }) => data)) tell(UNREADABLE, 1, where);
  else tell(attachments.some(({ url }) => url) ? LINKS : NO_TEXT, 1, where);
  return [];
}

/** Fills in attachments that point to a Binary at hand. Tells whether there is a text to read. */
function resolve(
  { attachments }: Filed,
  binaries: Map<string, Fields>,
  contained: Fields[] = [],
): boolean {
  for (const attachment of attachments.filter(({ url, data }) => url && !data)) {
    const id = idIn(attachment.url);
    const binary = contained.find((each) => each.id === id) ?? binaries.get(id);
    attachment.data = binary?.data;
    attachment.contentType ??= binary?.contentType;
  }
  return attachments.length === 0 || attachments.some(({ data }) => data);
}

/** An entry's resource, or those of a bundle within it. */
function resourcesIn(entry: Fields): Fields[] {
  const resource = isFields(entry.resource) ? entry.resource : entry;
  if (resource.resourceType === "Bundle") return objectsOf(resource.entry).flatMap(resourcesIn);
  return resource.resourceType ? [{ fullUrl: entry.fullUrl, ...resource }] : [];
}

async function* read(file: TextFile, options: FormatOptions): AsyncGenerator<Note> {
  const tell = teller(file, options);
  const binaries = new Map<string, Fields>();
  const waiting: Filed[] = [];
  let room = BINARY_CHARACTERS;
  for await (const { value, position } of jsonValues(file, "entry")) {
    for (const resource of resourcesIn(fieldsOf(value))) {
      const { resourceType: type, status, docStatus } = resource;
      const id = stringOf(resource.id) || idIn(resource.fullUrl) || idAt(file, position);
      if (type === "Binary" && (room -= stringOf(resource.data).length) >= 0) {
        binaries.set(id, resource).set(idIn(resource.fullUrl), resource);
      } else if (type !== "DocumentReference" && type !== "DiagnosticReport") tell(OTHER_RESOURCES);
      else if ([status, docStatus].includes("entered-in-error")) tell(IN_ERROR, 1, `${type} ${id}`);
      else {
        const filed = {
          id,
          where: `${type} ${id}`,
          meta: metaOf(resource),
          attachments: attachmentsOf(resource).map(({ url, data, contentType }) => ({
            url,
            data,
            contentType,
          })),
          conclusion: stringOf(resource.conclusion),
        };
        if (!resolve(filed, binaries, objectsOf(resource.contained))) waiting.push(filed);
        else yield* await noteOf(filed, file, options);
      }
    }
  }
  for (const filed of waiting) {
    resolve(filed, binaries);
    yield* await noteOf(filed, file, options);
  }
}

export const fhir: Format = {
  extensions: ["ndjson", "json"],
  recognises: (file) =>
    hasKey(
      file,
      /"(?:resourceType|fullUrl)"\s*:\s*"|"attachment"\s*:\s*\{\s*"(?:contentType|data)"/,
    ) &&
    // A note's own text, not a resource's narrative.
    !hasKey(file, /^[\s[]*\{[^{}[]*"text"\s*:\s*"/),
  read,
};
