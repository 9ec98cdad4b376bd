"""Writes spacy-convert.json: our CoNLL exports, and the entities that `spacy convert` finds in them."""

import json, re, subprocess, sys, tempfile
from pathlib import Path

import spacy
from spacy.tokens import DocBin

NOTES = [
    "Ingen [feber](disorder)[hosta](disorder) 😀.\r\nOnt i [vänster\nknä](body part). # \"",
    "无[发热](symptom)，查[CT](test)。",
    "Inget.",
    "[S. aureus](disorder) i [cafe\u0301](place)",
]
OPTIONS = [{"scheme": "IOB2"}, {"scheme": "IOB1"}, {"scheme": "BILOU"}, {"scheme": "IOB2", "columns": ["id", "offsets", "qualifiers"]}]
here = Path(__file__).parent


def note(number, markup):
    label, text = [], ""
    for before, mention, category in re.findall(r"([^[]*)(?:\[([^\]]+)\]\(([^)]+)\))?", markup):
        text += before + mention
        if mention:
            label.append([len(text) - len(mention), len(text), category])
    return json.dumps({"id": f"n{number}", "text": text, "label": label})


def export(options):
    command = ["node", here / "../../main/cli/main.ts", "convert", "-", "--to", "conll"]
    command += ["--scheme", options["scheme"], "--columns", ",".join(options.get("columns", []))]
    notes = "\n".join(note(*each) for each in enumerate(NOTES))
    conll = subprocess.run(command, input=notes, capture_output=True, text=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.conll").write_text(conll)
        subprocess.run([sys.executable, "-m", "spacy", "convert", f"{folder}/a.conll", folder], check=True)
        docs = DocBin().from_disk(f"{folder}/a.spacy").get_docs(spacy.blank("xx").vocab)
        entities = [[[ent.text.replace(" ", ""), ent.label_] for ent in doc.ents] for doc in docs]
    return {"options": options, "conll": conll, "entities": entities}


result = {"notes": NOTES, "exports": [export(options) for options in OPTIONS]}
(here / "spacy-convert.json").write_text(json.dumps(result, ensure_ascii=False))
