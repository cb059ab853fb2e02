"""The peer's side of the portfolio benchmark: SciPy's HiGHS solves each model file, and prints its value and time."""
import json
import sys
import time

import numpy
from scipy.optimize import Bounds, LinearConstraint, milp

runs = []
for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as file:
        model = json.load(file)
    limits = model["portfolios"][0]["limits"]
    projects = [tree["root"]["branches"][0] for tree in model["trees"]]
    values = numpy.array([each["payoff"] for each in projects])
    uses = [[each["measures"][name] for each in projects] for name in limits]
    began = time.perf_counter()
    found = milp(
        -values,
        constraints=LinearConstraint(uses, ub=list(limits.values())),
        integrality=numpy.ones(len(values)),
        bounds=Bounds(0, 1),
        options={"mip_rel_gap": 0},
    )
    runs.append({"ms": 1000 * (time.perf_counter() - began), "value": -found.fun})
print(json.dumps({"runs": runs}))
