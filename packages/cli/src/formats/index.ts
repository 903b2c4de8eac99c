import { concise } from "./concise.ts";
import { type Format, jsonText } from "./format.ts";
import { full } from "./full.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";
import { sarif } from "./sarif.ts";

/** The summary can follow a format that `isText` without breaking it. */
export const FORMATS = {
  full: { isText: true, render: full },
  concise: { isText: true, render: concise },
  json: { isText: false, render: jsonText },
  sarif: { isText: false, render: sarif },
  github: { isText: true, render: github },
  gitlab: { isText: false, render: gitlab },
} satisfies Record<string, { isText: boolean; render: Format }>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
