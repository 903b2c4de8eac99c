import { entry, type Functions, sharedBy } from "../../../collections/table.ts";
import { callValue } from "../../../evaluator/calls.ts";
import { argument, shifted } from "../../../values/arguments.ts";
import { type Call, Host, type Native, type Value } from "../../../values/values.ts";
import { NONE, option, passed } from "./arguments.ts";
import { ITERATION } from "./iteration.ts";
import { copiedAs } from "./lists.ts";

// A coroutine or a task stands for its result, so work that is handed to a loop or a thread is done on the spot.

class Future extends Host {
  constructor(private readonly value: Value) {
    super();
  }

  override method(name: string): Value | undefined {
    return name === "result" ? this.value : undefined;
  }
}

function runFirst(call: Call): Value {
  return callValue(call.args[0] ?? NONE, shifted(call));
}

const first = (call: Call): Value | undefined => passed(call, 0, "fut", "coro", "main");

const ON_RUNNERS: Functions = {
  submit: (call) => new Future(runFirst(call)),
  map: (call, runner) => ITERATION["builtins.map"]!(call, runner),
  run_in_executor: (call) => runFirst(shifted(call)),
  ...sharedBy("run_until_complete create_task", first),
};

/** A pool of threads, an event loop or a group of tasks. */
class Runner extends Host {
  constructor(private readonly maker: Native) {
    super();
  }

  override method(name: string, call: Call): Value | undefined {
    return entry(ON_RUNNERS, name)?.(call, this.maker);
  }
}

function gather(call: Call): Value {
  const { m, at, items } = call;
  if (!option(call, -1, "return_exceptions")) return m.list(items);
  const error = (): Value => m.unknown(at, { shape: "object" });
  return m.list(items.map((item) => ({ ...item, value: m.anyOf([item.value, error()]) })));
}

export const CONCURRENCY: Functions = {
  ...sharedBy(
    "asyncio.run asyncio.wait_for asyncio.create_task asyncio.ensure_future asyncio.shield contextlib.closing contextlib.aclosing",
    first,
  ),
  ...sharedBy(
    "asyncio.to_thread anyio.to_thread.run_sync starlette.concurrency.run_in_threadpool fastapi.concurrency.run_in_threadpool",
    runFirst,
  ),
  "asyncio.gather": gather,
  ...sharedBy("asyncio.sleep time.sleep", () => NONE),
  ...sharedBy("asyncio.as_completed concurrent.futures.as_completed", (call: Call) => ({
    ...copiedAs(call.m, argument(call, 0), undefined, call.at),
    edited: true,
  })),
  ...sharedBy(
    "concurrent.futures.ThreadPoolExecutor asyncio.get_event_loop asyncio.get_running_loop asyncio.new_event_loop asyncio.TaskGroup",
    (_: Call, maker: Native) => new Runner(maker),
  ),
};
