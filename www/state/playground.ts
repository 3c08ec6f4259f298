// What the site lends its element. A bundled element knows of no site.

import type { Store } from "./store.ts";

export const playground: {
  /** Where links lead if an element has no `playground`. */
  address?: string;
  share?(store: Store): Promise<void>;
} = {};
