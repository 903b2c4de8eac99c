/** The lower-case words of a name in camel, snake or kebab case. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{L}+/gu) ?? []).map((word) => word.toLowerCase());
}

/** Edits that turn one text into another; swapping two neighbours counts as one. */
function editDistance(one: string, other: string): number {
  let earlier: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const swapped = row > 1 && one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      current[column] = Math.min(
        previous[column]! + 1,
        current[column - 1]! + 1,
        previous[column - 1]! + (one[row - 1] === other[column - 1] ? 0 : 1),
        swapped ? earlier[column - 2]! + 1 : Infinity,
      );
    }
    [earlier, previous] = [previous, current];
  }
  return previous[other.length]!;
}

const LONGEST_NAME = 100;

function distance(name: string, candidate: string): number {
  if (name.length > LONGEST_NAME || candidate.length > LONGEST_NAME) return Infinity;
  const stems = (text: string): string[] => wordsOf(text).map((word) => word.replace(/ies$/, "y").replace(/s$/, ""));
  const [ours, theirs] = [stems(name), stems(candidate)];
  const [one, other] = [ours.join(""), theirs.join("")];
  if (one === "" || other === "") return Infinity;
  const edits = Math.abs(one.length - other.length) > 2 ? Infinity : editDistance(one, other);
  if (edits <= Math.min(2, Math.floor(Math.min(one.length, other.length) / 4))) return edits;
  const [fewer, more] = ours.length <= theirs.length ? [ours, theirs] : [theirs, ours];
  const extraWords = more.length - fewer.length;
  return extraWords <= 1 && fewer.every((word) => more.includes(word)) ? 3 + extraWords : Infinity;
}

/** The candidate that was probably meant: a misspelling, another case or number, or the same words with one more. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    const found = candidate === name ? Infinity : distance(name, candidate);
    if (found < least) [nearest, least] = [candidate, found];
  }
  return nearest;
}

const TEST =
  /(?:^|\/)(?:__tests__|__mocks__|tests?|specs?|e2e)(?:\/|$)|\.(?:test|spec)\.\w+(?:\/|$)|(?:^|\/)(?:test_\w+|\w+_test|conftest)\.py$/;

/** Whether a file is a test, as seen from another. Folders that both lie in say nothing. */
export function isTestOf(file: string, other: string): boolean {
  if (file === other || !TEST.test(file)) return false;
  const shared = other.split("/");
  const parts = file.split("/");
  return TEST.test(parts.slice(parts.findIndex((part, index) => part !== shared[index])).join("/"));
}
