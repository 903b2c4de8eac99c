import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Each `// LABEL: TEXT` or `# LABEL: TEXT` of a file. `;` separates several texts, and a further comment ends them. */
function commentsIn(folder, file, label) {
  // In a notebook, a line of code is a JSON string.
  const end = file.endsWith(".ipynb") ? String.raw`(?:\\n)?",?$` : "$";
  const comment = new RegExp(`(?://|#) ${label}: (.*?)(?: // | # |${end})`, "m");
  return readFileSync(join(folder, file), "utf8")
    .split("\n")
    .flatMap((code, index) =>
      (code.match(comment)?.[1].split(";") ?? []).map((text) => ({ file, line: index + 1, text: text.trim() })),
    );
}

/** The `// expect: RULE [KEY]` comments of a file. `file` is relative to `folder`, as in a report made there. */
export function markersIn(folder, file) {
  return commentsIn(folder, file, "expect").map(({ line, text }) => {
    const [rule, key] = text.split(/\s+/);
    return { file, line, rule, key };
  });
}

/** The `// gap: WORDS` comments of a file. The words are a part of the gap's reason. */
export const gapMarkersIn = (folder, file) => commentsIn(folder, file, "gap");

const standsAt = ({ file, line }, { location }) => location.file === file && location.line === line;

/** A marker stands where the finding itself starts: that is where an editor shows it and a comment suppresses it. */
function marks(marker, finding) {
  const { rule, key } = marker;
  return finding.rule === rule && (key === undefined || finding.keys.includes(key)) && standsAt(marker, finding);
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

/** One line for each gap marker without a gap, and for each gap without a marker. */
export function gapDisagreements(markers, gaps) {
  const marksGap = (marker, gap) => standsAt(marker, gap) && gap.reason.includes(marker.text);
  const missed = markers.filter((marker) => !gaps.some((gap) => marksGap(marker, gap)));
  const unmarked = gaps.filter((gap) => !markers.some((marker) => marksGap(marker, gap)));
  return [
    ...missed.map(({ file, line, text }) => `missed gap ${file}:${line} ${text}`),
    ...unmarked.map(({ location, reason }) => `unmarked gap ${location.file}:${location.line} ${reason}`),
  ];
}
