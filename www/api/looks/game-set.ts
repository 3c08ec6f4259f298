// A module of its own, so that a figure with a house in it does not fetch these pictures too.

export { default as drawings } from "../../../fixtures/tiles/games.txt?raw";
