// A scene in a URL's fragment: the version, a dot, the bytes with their checksum, and a letter
// that says whether they are deflated. docs/scenes.md gives the format.

import { base64urlnopad } from "@scure/base";
import crc32 from "crc-32";
import { loadDocumentsFor } from "../engine/documents.ts";
import { pacer } from "../engine/pacer.ts";
import { TilescopeError } from "./error.ts";
import { expanded, loadGenerators, normalizeScene, type Scene } from "./scene.ts";

type Bytes = Uint8Array<ArrayBuffer>;

const LATEST_VERSION = 2;
const RAW = "r";
const DEFLATED = "z";
const CHECKSUM_BYTES = 4;
export const MAX_BYTES = 2 * 1024 * 1024;

/** What a message can hold in the strictest of the common chat programs. */
export const CHAT_LIMIT = 2000;

const damaged = () =>
  new TilescopeError(
    "this link is damaged or cut off: copy all of it again, or ask for the scene as a file",
  );
const newer = (what: string) =>
  new TilescopeError(`this link uses ${what}, from a newer Tilescope`);
const tooBig = () => new TilescopeError("this is too big for a link: the limit is 2 MB, expanded");

/** A link to a scene. Without a base address, just its fragment, with no `#`. */
export async function encodeLink(scene: Scene, base?: string | URL): Promise<string> {
  const whole = await expanded(scene);
  const fragment = await fragmentOf(
    (await loadDocumentsFor(whole)).packScene(whole),
    Boolean(whole.recipe),
  );
  return base ? `${String(base).split("#")[0]}#${fragment}` : fragment;
}

/** For a scene that the engine has packed. Using its recipe makes the world again, to compare. */
export async function fragmentOf(packed: Bytes, usesRecipe = false): Promise<string> {
  const fragment = await compressed(packed);
  const edits = usesRecipe && (await packEdits(packed));
  const other = edits ? await compressed(edits) : fragment;
  return other.length < fragment.length ? other : fragment;
}

/** A packed scene with edits in place of its tiles. Offline there is none, and the tiles will do. */
export async function packEdits(packed: Bytes): Promise<Bytes | undefined> {
  return (await loadGenerators().catch(() => undefined))?.packEdits(packed);
}

async function compressed(packed: Bytes): Promise<string> {
  if (packed.length > MAX_BYTES) throw tooBig();
  const deflated = await transform(packed, new CompressionStream("deflate-raw"), packed.length - 1);
  return sealed(packed, deflated);
}

/** Without `deflated`, a longer fragment than `fragmentOf` gives, but one that takes no waiting. */
export function sealed(packed: Bytes, deflated?: Bytes): string {
  const [body, method] = deflated ? [deflated, DEFLATED] : [packed, RAW];
  // A version above 1 is the first field: the tag 0, the mark of a number, and the number.
  const version = packed[0] === 0 ? packed[2] : 1;
  const bytes = new Uint8Array(body.length + CHECKSUM_BYTES);
  bytes.set(body);
  new DataView(bytes.buffer).setInt32(body.length, checksum(method, body));
  return `${version}.${base64urlnopad.encode(bytes)}${method}`;
}

/** The scene in a link or its fragment, as it comes out of a chat or mail program. */
export async function decodeLink(text: string | URL): Promise<Scene> {
  const packed = await packedIn(String(text));
  return normalizeScene((await loadDocumentsFor()).unpackFields(packed));
}

/** @internal A game's first field after the version is `view`, with the word `play`. */
export async function opensGame(text: string): Promise<boolean> {
  return (await packedIn(text).catch(() => undefined))?.subarray(3, 5).join() === "52,164";
}

async function packedIn(text: string): Promise<Bytes> {
  const { body, method } = open(text);
  const packed =
    method === RAW
      ? body
      : await transform(body, new DecompressionStream("deflate-raw"), MAX_BYTES).catch(() => {
          throw damaged();
        });
  if (!packed || packed.length > MAX_BYTES) throw tooBig();
  return packed;
}

/** Whether text is meant as a link, whole or damaged, rather than as a level. */
export function isLink(text: string): boolean {
  const [first = "", ...others] = unwrap(text.slice(0, 4096)).split("\n");
  const joined = first + others.join("");
  const isUrl = others.length === 0 && /^\W*(https?|file):\/\//i.test(first);
  // The letter tells it from a number such as 1.0, and the length from a file's name.
  const isFragment = /^[\W_]*\d+\.(?=[\w-]*[a-z])[\w-]{5,}[^\w\s]*$/i.test(joined);
  return isUrl || isFragment || /#\d+\.[\w-]{7}/.test(joined);
}

function checksum(method: string, body: Bytes): number {
  return crc32.buf(body, crc32.str(method));
}

/** Undoes percent escapes, and what mail programs add to long lines: `>`, `=` and soft hyphens. */
function unwrap(text: string): string {
  return text
    .replace(/%[0-7][\da-f]/gi, decodeURIComponent)
    .replace(/[\u00ad\u200b]/g, "")
    .split(/=?[\r\n]/)
    .map((line) => line.replace(/^[\s>]+/, "").trimEnd())
    .filter(Boolean)
    .join("\n");
}

/** Finds the fragment and checks it. */
function open(text: string): { body: Bytes; method: string } {
  // Base64 takes four characters for three bytes, and line breaks add a few.
  if (text.length > MAX_BYTES * 1.5) throw tooBig();
  const plain = unwrap(text);
  const start = [...plain.matchAll(/#\s*(\d+)\s*\./g)].at(-1) ?? /^[\W_]*(\d+)\./.exec(plain);
  if (!start) {
    throw new TilescopeError(
      'this link holds no scene: it should end in "#1." or "#2." and a run of letters',
    );
  }
  const version = Number(start[1]);
  if (version > LATEST_VERSION) throw newer(`version ${version}`);
  const rest = plain.slice(start.index + start[0].length);
  // Spacing is either a break in the link or the end of it. The checksum tells which.
  const opened = verify(rest.replace(/\s/g, "")) ?? verify(rest);
  if (!opened || version < 1) throw damaged();
  if (![RAW, DEFLATED].includes(opened.method)) throw newer(`method ${opened.method}`);
  return opened;
}

function verify(text: string): { body: Bytes; method: string } | undefined {
  const [, encoded = "", method = ""] = /^([\w-]*)([A-Za-z\d])/.exec(text) ?? [];
  try {
    const bytes = base64urlnopad.decode(encoded);
    const body = bytes.slice(0, -CHECKSUM_BYTES);
    const stated = new DataView(bytes.buffer, bytes.byteOffset).getInt32(body.length);
    return stated === checksum(method, body) ? { body, method } : undefined;
  } catch {
    // Not base64, or too short to hold a checksum.
    return undefined;
  }
}

/** Passes bytes through a stream, and gives up as soon as more than `limit` have come out. */
async function transform(
  bytes: Bytes,
  stream: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Bytes | undefined> {
  const reader = slices(bytes).pipeThrough(stream).getReader();
  const chunks: Bytes[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > limit) return reader.cancel().then(() => undefined);
    chunks.push(next.value);
  }
  const joined = new Uint8Array(length);
  for (const chunk of chunks.reverse()) {
    length -= chunk.length;
    joined.set(chunk, length);
  }
  return joined;
}

/** A browser inflates each chunk whole, up to a thousandfold, before we can count what came out. */
function slices(bytes: Bytes): ReadableStream<BufferSource> {
  const pace = pacer();
  let offset = 0;
  return new ReadableStream({
    async pull(controller) {
      // A large level takes more than a frame to deflate.
      await pace();
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + 4096));
      offset += 4096;
    },
  });
}
