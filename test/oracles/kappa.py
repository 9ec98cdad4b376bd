"""Prints the kappas that test/scoring/annotators.test.ts expects. A letter is a token's category."""
from sklearn.metrics import cohen_kappa_score

first, second = "DD..M...D.M.....DDD.", "D...M..MD.D.....DDD."
print(cohen_kappa_score(list(first), list(second)))
for category in "DM":
    print(cohen_kappa_score([c == category for c in first], [c == category for c in second]))
