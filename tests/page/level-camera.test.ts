// The Level view's camera on levels that have more cells than the canvas has pixels.

import { expect, test, vi } from "vitest";
import { Camera } from "../../www/ui/camera.ts";

vi.stubGlobal("devicePixelRatio", 1);

function opened(width: number, height: number) {
  const camera = new Camera();
  camera.frame({ width: 320, height: 260 }, { width: 1, height: 1 });
  camera.open({ width, height });
  return camera;
}

test.each([
  [4096, 256],
  [1024, 1024],
  [15, 4096],
  [512, 15],
])("Fit shows all of %i × %i, and zooming out stops there", (width, height) => {
  const camera = opened(width, height);
  camera.fit();
  const { size } = camera;
  camera.step(-1, [0, 0]);
  expect([camera.size, camera.visible]).toEqual([size, { column: 0, row: 0, width, height }]);
});

test("a strip opens at its start, with its short side in view", () => {
  expect(opened(512, 15).visible).toEqual({ column: 0, row: 0, width: 20, height: 15 });
});

test("tall cells fit the view by their height, and are found under the pointer", () => {
  const camera = Object.assign(new Camera(), { shape: 2 });
  camera.frame({ width: 400, height: 320 }, { width: 10, height: 10 });
  expect([camera.size, camera.tall, camera.x, camera.y]).toEqual([16, 32, 120, 0]);
  expect(camera.cellAt([120 + 33, 65])).toEqual([2, 2]);
});
