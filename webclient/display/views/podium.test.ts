import { expect, test } from "vitest";
import { podium } from "./podium";

test.each([
  { places: [1, 2, 3, 4], presented: [1, 2, 3] },
  { places: [1, 1, 3, 3, 5], presented: [1, 1, 3, 3] },
  { places: [null, 1, 2], presented: [1, 2] },
  { places: [1, 2, 3, 3, 3, 3], presented: [1, 2] },
  { places: [1, 1, 1, 1, 1, 1], presented: [] },
])("of the places $places, $presented are presented", ({ places, presented }) => {
  expect(podium(places.map((place) => ({ place }))).map(({ place }) => place)).toEqual(presented);
});
