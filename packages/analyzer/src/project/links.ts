import { realpathSync } from "node:fs";
import { posix } from "node:path";
import { remember } from "@contract-check/core";
import { childOf, isWithin, withSlashes } from "../system/paths.ts";

/** Absent for a path that leads nowhere or in a circle. */
export function realPathOf(path: string): string | undefined {
  try {
    return withSlashes(realpathSync.native(path));
  } catch {
    return undefined;
  }
}

function moved(path: string, places: Map<string, string>): string {
  const [from] = [...places.keys()]
    .filter((one) => isWithin(path, one))
    .sort((one, other) => other.length - one.length);
  if (from === undefined) return path;
  return path === from ? places.get(from)! : childOf(places.get(from)!, path.slice(childOf(from, "").length));
}

/** Gives each file one name, however many links lead to it: the path by which the walk came to it. */
export class Links {
  private readonly names = new Map<string, string>();
  private readonly places = new Map<string, string>();
  private readonly known = new Map<string, string>();

  /** Each link that was followed, with its target. */
  get all(): [string, string][] {
    return [...this.places];
  }

  add(name: string, place: string): void {
    this.names.set(place, name);
    this.places.set(name, place);
    this.known.clear();
  }

  nameOf(path: string): string {
    return remember(this.known, path, () => {
      const real = realPathOf(path);
      if (real !== undefined) return moved(real, this.names);
      // An editor's buffer need not be on disk.
      const folder = realPathOf(posix.dirname(path));
      return folder === undefined ? path : childOf(moved(folder, this.names), posix.basename(path));
    });
  }

  placeOf(name: string): string {
    return moved(name, this.places);
  }
}
