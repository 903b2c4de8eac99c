/** Names and paths in the page's text, where they wrap rather than lose a part. */
import type { Location } from "@contract-check/core";
import { lineOf } from "../wording.ts";
import { type Content, markup, type Markup } from "./markup.ts";

/** Long names break between their words rather than anywhere. */
export function breakable(text: string): Content {
  return text
    .split(/(?<=[a-z_/-])(?=[A-Z])|(?<=[_/])(?=[a-z])/)
    .map((word, index) => [index > 0 && markup`<wbr>`, word]);
}

export function pathOf(location: Location): Markup {
  return markup`<span class="place"><bdi class="path" dir="ltr">${breakable(lineOf(location))}</bdi><button
    class="copy" title="Copy path" aria-label="Copy path"></button></span>`;
}
