"""The peer's side of the benchmark of steps. Its clock starts once the tables are read and the dates parsed."""
import json
import resource
import statistics
import sys
import time

import numpy
import pandas

book = pandas.read_csv(sys.argv[1], parse_dates=["signed"])
branches = pandas.read_csv(sys.argv[2])
outcomes = {"Paid": "good", "Paid early": "good", "Late": "bad", "Charged off": "bad", "Current": None}
times = []
for _ in range(5):
    began = time.perf_counter()
    frame = book.assign(burden=(book.amount / book.income).replace(numpy.inf, numpy.nan), outcome=book.status.map(outcomes))
    frame = frame.merge(branches, on="branch", how="left", validate="many_to_one")
    frame = frame[frame.signed.dt.year >= 2020]
    times.append(time.perf_counter() - began)

print("peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
totals = [len(frame), round(frame.burden.sum()), int((frame.outcome == "bad").sum()), int((frame.region == "r1").sum())]
print(json.dumps({"ms": statistics.median(times) * 1000, "totals": totals}))
