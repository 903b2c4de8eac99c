import { check } from "@contract-check/analyzer";
import { beforeAll, expect, test } from "vitest";
import { entriesIn, filesIn } from "../files.ts";
import { disagreements, gapDisagreements, gapMarkersIn, markersIn } from "../markers.ts";
import { FOLDER } from "./programs.ts";

const under = (path, items) => items.filter(({ location }) => `${location.file}/`.startsWith(`${path}/`));

let report;
beforeAll(async () => {
  report = await check({ cwd: FOLDER });
});

test("every file is read without a crash", () => {
  expect([...report.crashes, ...report.unreadable]).toEqual([]);
});

test.each(entriesIn(FOLDER, "*/*"))("the findings and gaps of %s agree with its markers", (path) => {
  const files = filesIn(FOLDER, [path, `${path}/**`]);
  const graphs = under(path, report.graphs);
  const markers = files.flatMap((file) => markersIn(FOLDER, file));
  const gapMarkers = files.flatMap((file) => gapMarkersIn(FOLDER, file));
  expect(graphs, "a file whose graph is not found is quiet too").not.toEqual([]);
  expect([
    ...disagreements(markers, under(path, report.findings)),
    ...gapDisagreements(
      gapMarkers,
      graphs.flatMap(({ gaps }) => gaps),
    ),
  ]).toEqual([]);
});
