import { printable } from "../terminal.ts";
import { type Format, placeOf, tagOf } from "./format.ts";

export const concise: Format = ({ findings }, { paint }) =>
  findings
    .map(
      (finding) =>
        `${paint("bold", placeOf(finding.location))}: ${tagOf(finding, paint)} ${printable(finding.message)}\n`,
    )
    .join("");
