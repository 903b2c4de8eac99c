"""Runs some source, calls the named functions in it, and prints their results."""

import asyncio
import inspect
import json
import sys

question = json.load(sys.stdin)
module = {"__name__": "__main__"}
exec(question["source"], module)
results = [module[name]({}) for name in question["names"]]
json.dump([asyncio.run(result) if inspect.iscoroutine(result) else result for result in results], sys.stdout)
