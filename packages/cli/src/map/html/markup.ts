import { printable } from "../../terminal.ts";

/** Text that is already markup. Anything else that is put into `markup` stays text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (typeof content === "number") return String(Math.round(content * 10) / 10);
  return content ? printable(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`) : "";
}

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n\s*/g, " ") + sourceOf(contents[index])).join(""));
}
