import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { decodeLink, encodeLink, type Scene } from "../../www/api/index.ts";
import { GAME } from "../tiled-game.ts";
import { ROOM } from "../walk-room.ts";
import { accept, dialog, give } from "./files-page.ts";
import { test } from "./host.ts";
import { button, expectAccessible, goTo, open, sceneOf, striped, toggle } from "./page.ts";

const LAVA_LEAP: Scene = JSON.parse(readFileSync("fixtures/games/1-lava-leap.json", "utf8"));
const FIGURE = /```html\n(<tile-scope view="world"[^`]+)```/.exec(
  readFileSync("docs/play.md", "utf8"),
)?.[1];

const screen = (page: Page) => page.getByRole("application", { name: "The game" });
const happened = (page: Page) => page.locator("tile-scope-play").getByRole("status");
const position = (page: Page) => page.locator("[part=position]");
const xRay = (page: Page) => page.getByRole("region", { name: "What the routine saw" });
const timer = (page: Page) => page.getByRole("timer");

async function play(page: Page, scene: Scene) {
  await goTo(page, { view: "play", ...scene });
  await timer(page).waitFor();
}

async function press(page: Page, ways: string) {
  for (const way of ways.split(" ")) await screen(page).press(`Arrow${way}`);
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a link opens a game alone and ready, with its names as text, and Remix and Back lead on and back", async ({
  page,
}) => {
  await play(page, { ...LAVA_LEAP, name: "<b>Leap</b>", author: "<img src=x>" });
  await expect(page.getByRole("heading", { name: "<b>Leap</b>" })).toBeVisible();
  await expect(page.getByText("by <img src=x>")).toBeVisible();
  await expect(page.getByText("beat 0:36.13")).toBeVisible();
  await expect(page.locator("header nav")).toBeHidden();
  await expect(page.locator("[part=toolbar]")).toHaveCount(0);
  await expect(screen(page)).toBeFocused();
  await expect(timer(page)).toHaveText("0:00");
  await expectAccessible(page);

  await button(page, "Remix").click();
  await page.getByRole("combobox", { name: "Movement" }).selectOption("free");
  await page.goBack();
  await expect(screen(page)).toHaveAccessibleName(/Move with the arrow keys/);
  expect((await sceneOf(page)).play).toEqual({ movement: "free" });
});

test("X-ray gives each corner's sum, pauses on a frame, and steps into the call", async ({
  page,
}) => {
  await play(page, LAVA_LEAP);
  await toggle(page, "X-ray").click();
  // The step at column 5 stops the run, with the hitbox's right edge on pixel 79.
  await page.keyboard.down("ArrowRight");
  await expect(xRay(page)).toContainText("x 80 ÷ 16 → column 5");
  await page.keyboard.up("ArrowRight");
  await expect(xRay(page)).toContainText("x 79 ÷ 16 → column 4");
  await page.keyboard.press("p");
  await xRay(page).getByRole("button", { name: "Bottom-left" }).click();
  await expect(xRay(page).getByRole("definition")).toHaveText([
    "x 68 ÷ 16 → column 4",
    "y 176 ÷ 16 → row 11",
    `$C0F0 + 11×124 + 4 = $${(0xc0f0 + 11 * 124 + 4).toString(16).toUpperCase()}`,
    /1, grass\s*→\s*blocks/,
  ]);
  await expectAccessible(page);
  await page.keyboard.press("Space");
  await button(page, "Next frame").click();
  await expect(xRay(page)).toContainText("y 171 ÷ 16 → row 10");

  await button(page, "Step into this call").click();
  await expect(page.locator("tile-scope-timeline")).toContainText("tile_pixel8(68, 171)");
  await page.locator("tile-scope-timeline").getByRole("button", { name: /^Step/ }).click();
  await expect(page.locator("tile-scope-timeline")).toContainText("step 1 of");
  await expect(xRay(page)).toContainText("y 171");
});

test("a finished run goes into the link, and an altered time is rejected", async ({ page }) => {
  await play(page, ROOM);
  await press(page, "Right Right Right");
  await expect(page.getByRole("region", { name: "The end" })).toContainText("now the time to beat");
  await expectAccessible(page);
  await button(page, "Share your time").click();
  await expect(page.getByRole("dialog")).toContainText(/Link to play copied.*as the time to beat/s);
  const shared = await decodeLink(await page.evaluate(() => navigator.clipboard.readText()));

  await page.goto("about:blank");
  await play(page, shared);
  await expect(page.getByText(/^beat 0:0/)).toBeVisible();
  await play(page, { ...shared, play: { ...shared.play, time: 3 } });
  await expect(page.getByRole("note")).toContainText("The time of 0:00.05 does not count");
  await expect(page.getByText(/^beat/)).toHaveCount(0);
});

test("a Tiled level goes with its art to a friend's phone, and comes back with a time", async ({
  page,
  browser,
}) => {
  const shareFrom = async (page: Page, name: string) => {
    await button(page, name).click();
    await expect(page.getByRole("dialog", { name: "Share" })).toContainText("Link to play copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await open(page);
  await give(page, GAME);
  await expect(dialog(page)).toContainText("platform movement");
  await accept(page);
  const link = await shareFrom(page, "Share link");
  await expect(page.getByRole("dialog", { name: "Share" })).toContainText("Nobody has finished");
  const { tiles, legend } = await decodeLink(link);
  expect(legend?.[tiles?.[1][0]].picture).toBeDefined();

  const viewport = { width: 360, height: 740 };
  const permissions = ["clipboard-read", "clipboard-write"];
  const phone = await browser.newPage({ viewport, hasTouch: true, isMobile: true, permissions });
  await phone.goto(link);
  await timer(phone).waitFor();
  const { x, y } = await button(phone, "Right").boundingBox();
  const touchPoints = [{ x: x + 30, y: y + 30 }];
  const fingers = await phone.context().newCDPSession(phone);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  const time = await phone.getByRole("region", { name: "The end" }).locator("b").textContent();
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(phone.locator("[part=scores]")).toContainText("1/1");
  const answer = await shareFrom(phone, "Share your time");
  await phone.close();

  await page.goto(answer);
  await expect(page.getByText(`beat ${time}`)).toBeVisible();
});

test("Share offers the game first, says what is in the way, and saves a page with its tags", async ({
  page,
}) => {
  const tiles = [[0, 1, 3]];
  await goTo(page, { view: "level", name: 'Wall & "Door"', tiles, spawns: [[0, 0]] });
  await button(page, "Share link").click();
  await expect(page.getByRole("dialog")).toContainText("The exit cannot be reached");
  const copied = async () =>
    (await decodeLink(await page.evaluate(() => navigator.clipboard.readText()))).view;
  expect(await copied()).toBe("play");
  await button(page, "Link to this view instead").click();
  await expect.poll(copied).toBe("level");
  await button(page, "Link to play instead").click();

  await button(page, "Save as a page…").click();
  await page.getByRole("dialog").getByRole("textbox").fill("example.org/my games");
  const files = {};
  page.on("download", (download) => (files[download.suggestedFilename()] = download.path()));
  await button(page, "Save both files").click();
  await expect.poll(() => Object.keys(files).sort()).toEqual(["wall-door.html", "wall-door.png"]);
  const png = readFileSync(await files["wall-door.png"]);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  const body = readFileSync(await files["wall-door.html"]);
  await page.route("**/saved.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("saved.html");
  await timer(page).waitFor();
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`);
  await expect(tag("title")).toHaveAttribute("content", 'Wall & "Door"');
  await expect(tag("image")).toHaveAttribute(
    "content",
    "https://example.org/my%20games/wall-door.png",
  );
});

test("a gamepad plays, and looking away stops the clock", async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
  });
  await play(page, { tiles: [[0, 0, 1]] });
  await page.evaluate(() => (window.pad.axes = [1, 0]));
  await expect(happened(page)).toHaveText("Blocked by wall.");
  await page.evaluate(() => (window.pad.axes = [0, 0]));
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(page.getByText("Paused.")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(position(page)).toHaveText("Column 0, row 0");
});

test("a released link to a walk has its rules, its switches and its phantom walls", async ({
  page,
}) => {
  await play(page, { ...ROOM, view: "world", world: { walk: true }, faults: ["wrong-stride"] });
  await expect(screen(page)).toBeFocused();
  await press(page, "Left");
  await expect(happened(page)).toContainText("A phantom wall");
  await expect(xRay(page)).toContainText(
    /\$21F0 \+ 1×5 \+ 0 = \$21F5\s*did\s*\$21F0 \+ 1×4 \+ 0 = \$21F4/,
  );
  await expect(page.locator("[part=explanation]")).toContainText(
    "each later row starts one more byte too early",
  );
  await expectAccessible(page);

  await toggle(page, "Broken stride").click();
  await toggle(page, "Closed exit").click();
  await expect(xRay(page)).toContainText("Move, and see");
  for (const way of ["Right", "Down", "Up", "Right", "Right"])
    await page.keyboard.press(`Arrow${way}`);
  await expect(happened(page)).toHaveText("The exit is closed.");
  await expect(page.getByRole("img", { name: "Lives: 2" })).toBeVisible();
  await toggle(page, "Closed exit").click();
  await expect(xRay(page)).toContainText("Move, and see");
  await press(page, "Right");
  await expect(page.getByRole("region", { name: "The end" })).toContainText(
    "this time is not kept",
  );
  await screen(page).press("Enter");
  await expect(position(page)).toHaveText("Column 1, row 1");
  await button(page, "Explore").click();
  await expect(page.getByRole("application", { name: "World screen" })).toBeVisible();
});

test("a frozen walk takes World's sample, and the reference plays what a machine cannot hold", async ({
  page,
}) => {
  const { spawns } = await decodeLink(
    await encodeLink({ recipe: { generator: "terrain", width: 152, height: 96 } }),
  );
  await page.goto(
    `./#${readFileSync("fixtures/frozen/v1-world-view.link", "utf8").trim().split("#").at(-1)}`,
  );
  await expect(position(page)).toHaveText(`Column ${spawns?.[0][0]}, row ${spawns?.[0][1]}`);

  await play(page, {
    tiles: striped(64, 64),
    spawns: [[0, 1]],
    machine: "atari-2600",
    faults: ["wrong-stride"],
  });
  await expect(page.getByRole("note")).toContainText("too big for the Atari 2600");
  await press(page, "Right");
  await expect(happened(page)).toHaveText("Blocked by wall.");
  await button(page, "Play on the Acorn Atom").click();
  await expect(page.getByRole("note")).toHaveCount(0);
  await press(page, "Right");
  await expect(happened(page)).toContainText("You went straight through");
});

test("the manual's figure plays twice on a page, apart, and takes no focus", async ({
  page,
  host,
  complaints,
}) => {
  await page.setViewportSize({ width: 500, height: 1600 });
  await host(`${FIGURE}${FIGURE}`);
  const [first, second] = [page.locator("tile-scope").first(), page.locator("tile-scope").last()];
  await expect(timer(page)).toHaveCount(2);
  await expect(page.locator("body")).toBeFocused();
  await toggle(page, "Broken stride").last().click();
  for (const figure of [first, second]) await figure.getByRole("button", { name: "Left" }).click();
  await expect(first.getByRole("status")).toContainText("A phantom wall");
  await expect(second.getByRole("status")).toHaveText("You stepped onto floor.");

  await first.evaluate((figure) => figure.remove());
  await second.getByRole("button", { name: "Right" }).click();
  await expect(second.locator("[part=position]")).toHaveText("Column 1, row 1");
  expect(complaints).toEqual([]);
});
