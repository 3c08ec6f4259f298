// What the page needs to draw a level's tiles. www/api/looks decides how they look.

export { type Looks, looks } from "../api/looks/index.ts";
export { prepareLooks } from "../api/looks/needs.ts";
