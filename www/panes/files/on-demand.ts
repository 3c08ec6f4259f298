// The way to the import and export dialogs, which load when they are first wanted.

import { attempt, fetched } from "../../state/attempt.ts";
import type { Store } from "../../state/store.ts";

export function withFiles(
  store: Store,
  act: (files: typeof import("./index.ts")) => unknown,
): Promise<void> {
  return attempt(store, async () => {
    // A file may hold any field of a scene.
    const files = await fetched(import("./index.ts"));
    await act(files);
  });
}
