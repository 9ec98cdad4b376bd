import type { FindingKind } from "../findings.ts";

const kind = (code: string, cause: string): FindingKind => ({ code, cause });

export const RELATIONS = kind("relations", "Relations left out, as Chartmark holds only spans");
export const COMMENTS = kind("comments", "Comments left out, as Chartmark holds only spans");
export const NOT_SPANS = kind(
  "not-spans",
  "Labels and attributes left out, as they belong to no stretch of text",
);
export const MISQUOTED = kind(
  "misquoted-spans",
  "Spans left out, as the text at their offsets is not the text that they quote",
);
export const OUTSIDE = kind(
  "spans-outside",
  "Spans left out, as their offsets do not fit the text",
);
export const UNNAMED = kind("unnamed-spans", "Spans left out, as they have no category");
export const LINE_ENDS = kind(
  "moved-for-line-ends",
  "Spans moved to the text that they quote, as the line ends were changed after annotation",
);
export const RECOUNTED = kind(
  "moved-for-counting",
  "Spans moved to their words, as the file counts characters in another way than is usual",
);
export const OTHER_LAYERS = kind(
  "other-layers",
  "Spans left out, as they are of another layer or annotator than the one chosen (--layers)",
);
export const NOT_ACCEPTED = kind(
  "not-accepted",
  "Annotations left out, as they were rejected, skipped or never submitted",
);
export const NUMBERED_LABELS = kind(
  "numbered-labels",
  "Spans whose category is a number, as this export does not name its labels",
);
export const NESTED_METADATA = kind(
  "nested-metadata",
  "Fields left out, as they hold a list or an object",
);
export const REPEATED = kind("repeated-records", "Records left out, as they repeat an earlier one");
export const NO_TEXT = kind("records-without-text", "Records left out, as they hold no text");
export const OTHER_RESOURCES = kind(
  "other-resources",
  "FHIR resources left out, as they are not a DocumentReference or a DiagnosticReport",
);
export const LINKS = kind(
  "linked-attachments",
  "Notes left out, as their attachments are only links, which Chartmark never follows",
);
export const UNREADABLE = kind(
  "unreadable-attachments",
  "Notes left out, as their attachments are scans, damaged, or not text, HTML, RTF, DOCX, ODT or PDF",
);
export const OTHER_FORMS = kind(
  "other-attachments",
  "Attachments left out, as their note was read from another of its forms",
);
export const IN_ERROR = kind("entered-in-error", "Notes left out, as they were entered in error");
export const MARGINS = kind(
  "document-margins",
  "Headers, footers, comments, form fields and the like left out, as they are not in the running text",
);
export const EMBEDDED = kind(
  "embedded-documents",
  "Documents within a DOCX left out, until Word saves it again and so merges them",
);
export const HIDDEN_TEXT = kind("hidden-text", "Passages left out, as they are hidden or deleted");
export const SCANNED_PAGES = kind(
  "scanned-pages",
  "PDF pages left out, as they are scans or blank",
);
