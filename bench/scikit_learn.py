"""The peer's side of the table benchmark. Its clock starts after the imports."""
import json
import resource
import sys
import time

import numpy
import pandas
from sklearn.naive_bayes import CategoricalNB, GaussianNB

began = time.perf_counter()
kinds = {name: "category" for name in pandas.read_csv(sys.argv[1], nrows=0) if not name.startswith("n")}
frame = pandas.read_csv(sys.argv[1], dtype=kinds)
target = frame.pop("class").cat
parts = [
    (GaussianNB(), frame.select_dtypes("number").to_numpy()),
    (CategoricalNB(), numpy.column_stack([column.cat.codes for _, column in frame.select_dtypes("category").items()])),
]
scores = sum(model.fit(values, target.codes).predict_joint_log_proba(values) for model, values in parts)
# Each of the two parts has counted the prior.
totals = numpy.bincount((scores - parts[1][0].class_log_prior_).argmax(axis=1))
elapsed = time.perf_counter() - began

print("peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
print(json.dumps({"ms": elapsed * 1000, "counts": dict(zip(target.categories, totals.tolist()))}))
