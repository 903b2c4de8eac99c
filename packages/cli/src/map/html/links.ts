import { printable } from "../../terminal.ts";
import { type Content, markup } from "./markup.ts";

/** Names only, so that a link still holds when the map is made again. */
export interface Address {
  graph: string;
  /** The subgraph that has the key, where it is not `graph`. */
  in?: string;
  key?: string;
  finding?: string;
}

export function linkTo(address: Address): string {
  // These need no escape in a fragment, and labels are full of them.
  return `#${new URLSearchParams({ ...address }).toString()}`.replace(/%(2F|3A|40|7E)/g, decodeURIComponent);
}

export interface MenuItem {
  text: string;
  link: string;
}

/** The attributes of something that stands for several items, and lists them when it is clicked. */
export function opens(title: string, items: MenuItem[]): Content {
  const menu = { title: printable(title), items: items.map(({ text, link }) => ({ text: printable(text), link })) };
  return markup` data-menu="${JSON.stringify(menu)}"`;
}
