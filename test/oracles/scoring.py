"""Writes the figures that test/scoring compares with: python scoring.py > scoring.json"""

import json
import random

from scipy.stats import wilcoxon
from seqeval.metrics.sequence_labeling import get_entities, precision_recall_fscore_support

rng = random.Random(1)
TAGS = ["O"] * 5 + [f"{prefix}-{name}" for prefix in "BBIIES" for name in ("a", "b-c")]


def tagging():
    gold = [[rng.choice(TAGS) for _ in range(rng.randint(1, 9))] for _ in range(10)]
    found = [[rng.choice(TAGS) if rng.random() < 0.25 else tag for tag in row] for row in gold]
    precision, recall, f1, support = precision_recall_fscore_support(gold, found, zero_division=0)
    return {
        "gold": "|".join(" ".join(row) for row in gold),
        "found": "|".join(" ".join(row) for row in found),
        "entities": " ".join(f"{name}:{first}:{last}" for name, first, last in get_entities(gold[0])),
        "categories": [[*map(float, row)] for row in zip(precision, recall, f1, support)],
        "f1": precision_recall_fscore_support(gold, found, average="micro")[2],
    }


def differences(count, kind, shift):
    sizes = {
        "distinct": rng.sample(range(1, 999), count),
        "ties": [rng.randint(1, 4) for _ in range(count)],
        "zero": [0, *rng.sample(range(1, 999), count - 1)],
        "both": [rng.randint(0, 3) for _ in range(count - 1)] + [1],
    }[kind]
    values = [size if rng.random() < shift else -size for size in sizes]
    statistic, p = wilcoxon(values)
    return {"differences": " ".join(map(str, values)), "statistic": statistic, "p": p}


print(json.dumps({
    "seqeval": [tagging() for _ in range(12)],
    "wilcoxon": [
        differences(count, kind, shift)
        for count in (2, 6, 13, 14, 50, 51, 200)
        for kind in ("distinct", "ties", "zero", "both")
        for shift in (0.5, 0.9)
    ],
}))
