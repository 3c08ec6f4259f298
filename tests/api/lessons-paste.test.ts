import { expect, test } from "vitest";
import { BUILT_IN } from "../../www/views/lessons/library.ts";
import { markClass } from "../../www/views/lessons/marking.ts";
import { handIn, SITE } from "./lessons-samples.ts";

const work = [{ id: "the-sum", seed: 7, answers: [{ step: 3, tries: ["2", "1"] }] }];
const NAMES = ["Ada", "Bo", "Cy", "Di ~~~ ???"];
const LINKS = await Promise.all(NAMES.map((name) => handIn(name, work)));
const FRAGMENTS = LINKS.map((link) => link.split("#")[1]);

async function read(text) {
  const { pupils, problems, notes = [] } = await markClass(text, BUILT_IN);
  return { names: pupils.map(({ name }) => name), said: [...problems, ...notes] };
}

const EVERYONE = { names: NAMES, said: [] };

test.each([",", ";", "|", "\t", " ", "", '","', "\r", "<br>", " and "])(
  "links with %j between them are all read",
  async (separator) => {
    expect(await read(LINKS.join(separator))).toEqual(EVERYONE);
    expect(await read(FRAGMENTS.join(separator))).toEqual(EVERYONE);
  },
);

const safeLink = (link) =>
  `https://filter.example/?url=${encodeURIComponent(link)}&data=05%7C02%7C1.5%7C&reserved=0`;
const dashed = (link) =>
  link
    .replace(/[-_:#]/g, (sign) => `-${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("/", "_");

test.each([
  ["percent escapes", safeLink],
  ["two rounds of percent escapes", (link) => safeLink(safeLink(link))],
  ["URL Defense 2", (link) => `https://filter.example/v2/url?u=${dashed(link)}&d=DwMFaQ&e=`],
  ["URL Defense 3", (link) => `https://filter.example/v3/__${link.replace("#", "*")}__;Iw!!Ab$`],
  ["Markdown", (link) => `[${link}](${link})`],
  ["Markdown's escapes", (link) => link.replace(/[-_#]/g, "\\$&")],
  ["HTML", (link) => `<a href="${link}">${link}</a>`],
  ["a filter, after its text", (link) => `${link}<${safeLink(link)}>`],
])("links wrapped in %s are read", async (_, wrap) => {
  expect(FRAGMENTS.join("")).toMatch(/-.*_|_.*-/);
  expect(await read(LINKS.map(wrap).join("\n"))).toEqual(EVERYONE);
});

test.each(["\n", "\r\n> ", "=\r\n", " "])(
  "links broken by %j at any width are read, with words after them",
  async (gap) => {
    for (let width = 20; width < 80; width++) {
      const broken = LINKS.map((link) => link.match(new RegExp(`.{1,${width}}`, "g")).join(gap));
      const { names, said } = await read(broken.join(" thanks\nfrom me\n"));
      expect({ names, said }, `width ${width}`).toEqual(EVERYONE);
    }
  },
);

test.each([
  "12.October",
  "1.October2026 at 09.41",
  "1.Alexander-Maximilian 2.McDonald",
  "3.Donaudampfschifffahrt",
  "#1. Ada, #2.Bo",
  "version 1.0.20261012 of 10b.homework_final_version.docx",
])("%s is no link", async (words) => {
  expect(await read(LINKS.map((link) => `${words} ${link}`).join("\n"))).toEqual(EVERYONE);
});

test("a link cut off anywhere is reported by its line", async () => {
  for (let length = SITE.length; length < LINKS[1].length; length++) {
    const text = [LINKS[0], LINKS[1].slice(0, length), LINKS[2]].join("\n");
    expect(await read(text), `${length}`).toEqual({
      names: ["Ada", "Cy"],
      said: [expect.stringMatching(/^Line 2\b/)],
    });
  }
});

test.each([
  [FRAGMENTS[1].slice(0, -5), /^Line 2: this link is damaged/],
  [LINKS[1].replace("#1.", "#3."), /^Line 2: .*version 3, from a newer/],
  ["https://filter.example/s/Qk3xCw0", /^Line 2 has an address with no hand-in/],
])("%s is reported", async (line, message) => {
  expect(await read(`${LINKS[0]}\n${line}`)).toEqual({
    names: ["Ada"],
    said: [expect.stringMatching(message)],
  });
});

test("the limit counts different hand-ins, not copies", async () => {
  expect(await read(LINKS.join("\n").concat("\n").repeat(100))).toEqual(EVERYONE);
  const crowd = await Promise.all(Array.from({ length: 301 }, (_, at) => handIn(`${at}`, work)));
  await expect(read(crowd.join("\n"))).rejects.toThrow("the limit is 300");
});
