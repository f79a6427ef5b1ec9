/** The catalogue in Node: as much of a page as ui/text.js needs. */
import { readFile } from "node:fs/promises";

globalThis.document = { documentElement: { lang: "en", dataset: {} }, querySelector: () => null };
globalThis.fetch = async (url) => new Response(await readFile(new URL(url)));

export const text = await import("../../src/volcano/web/ui/text.js");
await text.loadText("common", "island", "tiptoe", "faults");
