// Drives the World view's camera across the level that the view shows.

import { SAMPLE, showsSample } from "../../../api/sample-world.ts";
import { loadWorld } from "../../../api/world.ts";
import { type Camera, sizeOf } from "../../../api/world-camera.ts";
import { type Kit, within } from "./kit.ts";

/** Further than the camera goes on any map. */
const FURTHEST = 4096;

let packedSample: Uint8Array | undefined;

export async function worldKit(): Promise<Kit> {
  const module = await loadWorld();
  return (engine, scene, lazily) => {
    const packed = () => {
      if (!showsSample(scene)) return engine.packScene(scene);
      packedSample ??= engine.packScene(module.expandScene({ recipe: SAMPLE }));
      return packedSample;
    };
    const viewport = sizeOf(scene.world?.viewport ?? "20x18");
    const screen = lazily(() => new module.Screen(packed(), ...viewport, false, 0, 0));
    const cameraAt = (x?: number): Camera => {
      screen().scrollTo(within(-FURTHEST, FURTHEST, x), 0);
      return screen().camera();
    };
    return {
      camera_coarse: (x) => cameraAt(x).across.coarse,
      camera_fine: (x) => cameraAt(x).across.fine,
      cells_loaded(from, to) {
        const end = within(0, FURTHEST, to);
        let [total, { across }] = [0, cameraAt(from)];
        for (let x = within(0, end, from) + 1; x <= end; x++) {
          const camera = cameraAt(x);
          if (camera.across.coarse !== across.coarse) total += camera.cellsLoaded;
          across = camera.across;
        }
        return total;
      },
    };
  };
}
