"""What Python's transformers makes of the tests' tiny folders. transformers.ts runs it."""

import json
import os
import sys

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer, PreTrainedTokenizerFast, pipeline

TEXT = "Får 😀 ångest, gastrit nu."
SENTENCE = "Ingen 😀 kronisk bronkit, 发热 sedan 12 dagar. Får Alvedon nu."
found = {}
for folder in sys.argv[1:]:
    saved = os.path.join(folder, "tokenizer.json")
    is_saved = os.path.exists(saved)
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=saved) if is_saved else AutoTokenizer.from_pretrained(folder)
    model = AutoModelForTokenClassification.from_pretrained(folder).eval()
    ids = torch.tensor([tokenizer(TEXT, truncation=False)["input_ids"]])
    logits = model(ids).logits[0]
    own = {"text": TEXT, "ids": ids[0].tolist(), "logits": [round(x, 5) for x in logits.flatten().tolist()]}
    if not is_saved:
        spans = pipeline("ner", model=model, tokenizer=tokenizer, aggregation_strategy="first")(SENTENCE)
        own["sentence"] = SENTENCE
        own["spans"] = [[s["start"], s["end"], s["entity_group"], round(float(s["score"]), 3)] for s in spans]

    # Three steps of fine-tuning, in which piece i has the label i modulo 5.
    trained = [p for name, p in model.named_parameters() if "_embeddings" not in name]
    optimizer = torch.optim.AdamW(trained, 0.01, (0.9, 0.98), weight_decay=0.1)
    own["losses"] = []
    for _ in range(3):
        batch = [ids, ids[:, :5]]
        loss = sum(
            torch.nn.functional.cross_entropy(model(x).logits[0], torch.arange(x.shape[1]) % 5, reduction="sum")
            for x in batch
        )
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        own["losses"].append(round(loss.item(), 4))
    found[os.path.basename(folder)] = own
print(json.dumps(found, ensure_ascii=False))
