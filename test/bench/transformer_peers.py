"""Python's transformers, on one core. Prints one JSON line.

    transformer_peers.py download NAME
    transformer_peers.py logits FOLDER OUT safetensors|onnx TEXTS.json
    transformer_peers.py spans FOLDER TEXTS.json
    transformer_peers.py tag FOLDER TEXTS.json
    transformer_peers.py steps FOLDER BATCHES.json
"""

import json
import os
import resource
import sys
import time

LABELS = ["O", "B-X", "I-X", "B-Y", "I-Y"]
OVERLAP = 128


def read(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


def download(name):
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import LocalEntryNotFoundError

    try:
        return snapshot_download(name, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    except LocalEntryNotFoundError:
        return None


def load(folder, **config):
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    torch.set_num_threads(1)
    torch.manual_seed(1)
    return AutoModelForTokenClassification.from_pretrained(folder, **config), AutoTokenizer.from_pretrained(folder)


def logits(folder, out, form, path):
    """Saves the model under a random classifier, and gives each text's first window of logits."""
    import torch

    model, tokenizer = load(folder, id2label=dict(enumerate(LABELS)))
    tokenizer.save_pretrained(out)
    if form == "onnx":
        model.config.save_pretrained(out)
        sample = tokenizer(["One note.", "And a longer note."], padding=True, return_tensors="pt")
        inputs = ["input_ids", "attention_mask"]
        axes = {name: {0: "batch", 1: "sequence"} for name in [*inputs, "logits"]}
        names = {"input_names": inputs, "output_names": ["logits"], "dynamic_axes": axes}
        torch.onnx.export(model, tuple(sample[name] for name in inputs), f"{out}/model.onnx", dynamo=False, **names)
    else:
        model.save_pretrained(out)
    found = []
    for text in read(path):
        window = tokenizer(text, truncation=True, max_length=512)["input_ids"]
        with torch.inference_mode():
            scores = model.eval()(torch.tensor([window])).logits.flatten().tolist()
        pieces = tokenizer(text, add_special_tokens=False)["input_ids"]
        found.append({"pieces": pieces, "window": window, "logits": scores})
    return found


def tagger(folder):
    from transformers import pipeline

    model, tokenizer = load(folder)
    return pipeline("ner", model=model, tokenizer=tokenizer, aggregation_strategy="first", stride=OVERLAP)


def spans(folder, path):
    return [[[s["start"], s["end"], s["entity_group"]] for s in note] for note in tagger(folder)(read(path))]


def cost(work, items):
    """The first item warms up, and is not timed."""
    work(items[0])
    started = time.process_time()
    for item in items[1:]:
        work(item)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {"seconds": time.process_time() - started, "megabytes": megabytes}


def tag(folder, path):
    """A note at a time, which has no padding and is the pipeline's fastest way on a CPU."""
    return cost(tagger(folder), read(path))


def steps(folder, path):
    """As ours: with dropout, and with the embedding tables left as they are."""
    import torch

    model, _ = load(folder, num_labels=5)
    for name, parameter in model.train().named_parameters():
        parameter.requires_grad = "_embeddings" not in name
    optimizer = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], 5e-5, fused=True)

    def step(batch):
        ids, labels = (
            torch.nn.utils.rnn.pad_sequence([torch.tensor(example[key]) for example in batch], True, padding)
            for key, padding in [("ids", 0), ("labels", -1)]
        )
        model(ids, attention_mask=ids != 0, labels=labels.masked_fill(labels < 0, -100)).loss.backward()
        optimizer.step()
        optimizer.zero_grad()

    return cost(step, read(path))


os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
job = {"download": download, "logits": logits, "spans": spans, "tag": tag, "steps": steps}[sys.argv[1]]
print(json.dumps(job(*sys.argv[2:])))
