// What the tests of lessons share.

import { readFileSync } from "node:fs";
import { encodeLink } from "../../www/api/index.ts";
import { BUILT_IN } from "../../www/views/lessons/library.ts";

export const SITE = "https://example.org/t/";

export const entry = (id) => BUILT_IN.find((each) => each.id === id);
export const numbersIn = (text) => text.match(/\d+/g).map(Number);
export const frozen = (name) => readFileSync(`fixtures/frozen/${name}`, "utf8");
export const handIn = (pupil, work) =>
  encodeLink({ view: "lesson", lesson: { pupil, work } }, SITE);

export const OWN = `# Doors

\`\`\`numbers
column: 1 to 2
\`\`\`

## Look

<script>alert(1)</script> ![](https://example.org/a.png)

\`\`\`scene
row: 0 1 3
row: 2 3 1
closed-exit: yes
\`\`\`

\`\`\`question
ask: What is in column {column} of row 1?
answer: tile(column, 1)
wrong: tile(column, 0) => That is row 0.
\`\`\`
`;
