"""Steps a VectorEnv at random, and prints how many plies it played in how many seconds.

Usage: python speed.py RULESET STEPS THREADS
"""

import json
import sys
import time

import qipan

envs = qipan.VectorEnv(sys.argv[1], 512, seed=0, threads=int(sys.argv[3]))
envs.reset()
steps, began = int(sys.argv[2]), time.perf_counter()
for _ in range(steps):
    observations, masks, rewards, done = envs.step(envs.sample())
print(json.dumps({"plies": steps * len(envs), "seconds": time.perf_counter() - began}))
