// The element as the site serves it, which knows where the playground is: one folder up.

import { playground } from "../state/playground.ts";
import "./tile-scope.ts";

playground.address = new URL(/* @vite-ignore */ "..", import.meta.url).href;
