import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The `// expect: RULE [KEY]` comments of a file; `;` separates several on a line.
 * `file` is relative to `folder`, as in a report made there.
 */
export function markersIn(folder, file) {
  return readFileSync(join(folder, file), "utf8")
    .split("\n")
    .flatMap((text, index) =>
      (text.match(/\/\/ expect: (.*)/)?.[1].split(";") ?? []).map((marker) => {
        const [rule, key] = marker.trim().split(/\s+/);
        return { file, line: index + 1, rule, key };
      }),
    );
}

/** A marker stands where the finding starts, or where one of its related places does. */
function marks({ file, line, rule, key }, finding) {
  const places = [finding, ...finding.related].map(({ location }) => location);
  return (
    finding.rule === rule &&
    (key === undefined || finding.keys.includes(key)) &&
    places.some((place) => place.file === file && place.line === line)
  );
}

function isMarked(finding, markers) {
  const keys = markers.filter((marker) => marks(marker, finding)).map(({ key }) => key);
  if (keys.length === 0) return false;
  // Any other key that the same subgraph drops is private on purpose, so naming it is a false alarm.
  return finding.rule !== "silent-drop" || keys.includes(undefined) || finding.keys.every((key) => keys.includes(key));
}

/** One line for each marker without a finding, and for each finding without a marker. */
export function disagreements(markers, findings) {
  const missed = markers.filter((marker) => !findings.some((finding) => marks(marker, finding)));
  const unmarked = findings.filter((finding) => !isMarked(finding, markers));
  return [
    ...missed.map(({ file, line, rule, key = "" }) => `missed ${file}:${line} ${rule} ${key}`.trim()),
    ...unmarked.map(({ location, rule, message }) => `unmarked ${location.file}:${location.line} ${rule}: ${message}`),
  ];
}
