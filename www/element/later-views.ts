// The views that no figure's first drawing waits for. The list of their files is a download of its own.

import type { View as ViewName } from "../api/scene.ts";
import type { View } from "../panes/pane.ts";

/** A view is an `import()` here, and a name in the scene crate. */
export const LATER_VIEWS: Record<
  Exclude<ViewName, "lookup" | "formula" | "play">,
  () => Promise<View>
> = {
  examples: async () => (await import("../views/examples/index.ts")).examplesView(),
  explain: async () => (await import("../panes/explain/pane.ts")).explainView,
  tiles: async () => (await import("../views/tiles/index.ts")).tilesView(),
  cost: async () => (await import("../views/cost/index.ts")).costView,
  basic: async () => (await import("../views/basic/index.ts")).basicView(),
  lines: async () => (await import("../views/lines/index.ts")).linesView(),
  level: async () => (await import("../views/level/index.ts")).levelView(),
  lesson: async () => (await import("../views/lessons/view/index.ts")).lessonView(),
  world: async () => (await import("../views/world/index.ts")).worldView(),
};
