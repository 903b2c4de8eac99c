import { spawnSync } from "node:child_process";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { stripVTControlCharacters } from "node:util";
import { median, range } from "../helpers.js";

/** GNU time also sees the native process that a tool's launcher starts. */
function runOnce({ cwd, program = process.execPath, args }) {
  const start = performance.now();
  const command = ["--quiet", "--format", "\n%U %M", program, ...args];
  const { error, status, stdout, stderr } = spawnSync("time", command, { cwd, encoding: "utf8", maxBuffer: Infinity });
  if (error) throw new Error("GNU time has to be installed as `time`.", { cause: error });
  const seconds = (performance.now() - start) / 1000;
  const errors = stderr.trimEnd().split("\n");
  const [cpu, kilobytes] = errors.pop().split(" ").map(Number);
  const lastLine = stripVTControlCharacters(stdout || errors.join("\n"))
    .trim()
    .split("\n")
    .at(-1);
  return { seconds, cpu, megabytes: kilobytes / 1024, status, lastLine };
}

/** Each job's medians, after a warm-up. The jobs take turns, so that a busy machine slows them all alike. */
export function measure(jobs, runs) {
  const [warmUp, ...rounds] = range(runs + 1).map(() => jobs.map(runOnce));
  return jobs.map((job, index) => {
    const middle = (name) => median(rounds.map((round) => round[index][name]));
    const { status, lastLine } = warmUp[index];
    if (rounds.some((round) => round[index].status !== status))
      throw new Error(`${job.name} does not always end alike.`);
    return { ...job, status, lastLine, seconds: middle("seconds"), cpu: middle("cpu"), megabytes: middle("megabytes") };
  });
}
