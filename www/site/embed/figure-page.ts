// The page inside an iframe: the scene is in its fragment, and the figure's looks in its query.

import "../../element/hosted.ts";

const figure = document.createElement("tile-scope");
for (const [name, value] of new URLSearchParams(location.search)) {
  const isAllowed = ["panes", "controls", "view", "caption", "selected", "plain"].includes(name);
  if (isAllowed) figure.setAttribute(name, value);
}
const follow = () => figure.setAttribute("link", location.hash);
addEventListener("hashchange", follow);
follow();
document.querySelector("main")?.replaceChildren(figure);
