import { type CheckOptions, inspect } from "./inspect.ts";
import { unknownChoice } from "./policy/choice.ts";
import { InputError } from "./system/input-error.ts";
import { PRESETS } from "./policy/rules.ts";
import { type Report, reportOf } from "./report.ts";

/**
 * Checks graphs without running them, and resolves to the report that `--format json` prints.
 * Rejects with an `InputError` for a missing path, a folder with no graph, or a broken config or baseline.
 */
export async function check(options: CheckOptions = {}): Promise<Report> {
  // Called from JavaScript as check("src"), it would otherwise check the working directory in silence.
  if (
    typeof options !== "object" ||
    Array.isArray(options) ||
    ![options.paths ?? [], options.rules ?? []].every(Array.isArray)
  ) {
    throw new InputError('check() takes options, such as { paths: ["src"] }');
  }
  const { preset = "recommended", cwd } = options;
  if (!PRESETS.includes(preset)) throw new InputError(unknownChoice("preset", preset, PRESETS));
  return reportOf(await inspect(options), cwd, true);
}
