/** What an import leaves out, by the codes of `main/formats`. A count follows each. */
export const findings = {
  "skipped-files": "Filer som utelämnas, eftersom filändelsen inte hör till ett format som läses",
  "skipped-fields":
    "Fält som utelämnas, eftersom de innehåller en lista eller ett objekt. Markeringar läses bara från ”label”",
  "blank-spans": "Markeringar av enbart blanksteg som utelämnas",
  "predicted-column": "Filer med både facit och förutsägelser, där bara facit läses",
  "no-notes": "Filer utan text",
  "no-spans": "Annoterade filer där ingen markering hittades",
  "bad-dates": "Datum som inte gick att tolka och sparas som de står",
  "title-rows": "Rader ovanför rubrikraden som utelämnas",
  "empty-rows": "Rader som utelämnas, eftersom de saknar text",
  "short-rows": "Rader med färre celler än rubrikraden",
  "unsure-header": "Tabeller vars rubrikrad saknar kända namn och kan vara en anteckning",
  "alike-categories":
    "Kategorier som hålls isär, fast de bara skiljer sig i versaler eller skiljetecken",
  "no-header": "Tabeller som läses utan rubrikrad",
  "skipped-sheets": "Blad som utelämnas, eftersom de är dolda eller har andra kolumner",
  relations: "Relationer som utelämnas, eftersom Chartmark bara sparar markeringar",
  comments: "Kommentarer som utelämnas, eftersom Chartmark bara sparar markeringar",
  "not-spans": "Etiketter och attribut som utelämnas, eftersom de inte hör till något textavsnitt",
  "misquoted-spans":
    "Markeringar som utelämnas, eftersom texten på deras plats inte är den som de citerar",
  "spans-outside": "Markeringar som utelämnas, eftersom deras positioner inte ryms i texten",
  "unnamed-spans": "Markeringar som utelämnas, eftersom de saknar kategori",
  "moved-for-line-ends":
    "Markeringar som flyttas till den citerade texten, eftersom radsluten ändrats efter annoteringen",
  "moved-for-counting":
    "Markeringar som flyttas till sina ord, eftersom filen räknar tecken på ett ovanligt sätt",
  "other-layers":
    "Markeringar som utelämnas, eftersom de hör till ett annat lager eller en annan annoterare",
  "not-accepted":
    "Annoteringar som utelämnas, eftersom de avvisats, hoppats över eller aldrig lämnats in",
  "numbered-labels":
    "Markeringar med ett nummer som kategori, eftersom exporten saknar etiketternas namn",
  "nested-metadata": "Fält som utelämnas, eftersom de innehåller en lista eller ett objekt",
  "repeated-records": "Poster som utelämnas, eftersom de upprepar en tidigare",
  "records-without-text": "Poster som utelämnas, eftersom de saknar text",
  "other-resources":
    "FHIR-resurser som utelämnas, eftersom de varken är DocumentReference eller DiagnosticReport",
  "linked-attachments":
    "Anteckningar som utelämnas, eftersom bilagorna bara är länkar, som Chartmark aldrig följer",
  "unreadable-attachments":
    "Anteckningar som utelämnas, eftersom bilagorna är skannade, skadade eller i ett okänt format",
  "other-attachments": "Bilagor som utelämnas, eftersom anteckningen lästes i ett annat format",
  "entered-in-error": "Anteckningar som utelämnas, eftersom de är felregistrerade",
  "document-margins":
    "Sidhuvuden, sidfötter, kommentarer och formulärfält som utelämnas, eftersom de inte hör till brödtexten",
  "embedded-documents":
    "Dokument inuti en DOCX-fil som utelämnas, tills Word sparar om den och fogar in dem",
  "hidden-text": "Avsnitt som utelämnas, eftersom de är dolda eller borttagna",
  "scanned-pages": "PDF-sidor som utelämnas, eftersom de är skannade eller tomma",
};
