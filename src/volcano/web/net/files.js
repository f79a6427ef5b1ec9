/** Files that people choose. Python reads them, but some are not worth sending: a photo is large. */

/** @type {[RegExp, string][]} */
const KINDS = [
  [/^image\//, "picture"],
  [/^application\/pdf$/, "pdf"],
  [/^(video|audio)\//, "recording"],
];
/** As in volcano/core/jsonfile.py. */
const MAX_BYTES = 4 * 1024 * 1024;

/** The refusal of a file that cannot be one of ours, in the form that the routes give.
 * @param {unknown} body */
export function misfit(body) {
  if (!(body instanceof Blob)) return null;
  const known = KINDS.find(([type]) => type.test(body.type))?.[1];
  const kind = known ?? (body.size > MAX_BYTES && !body.type.includes("json") && "foreign");
  if (!kind) return null;
  return { code: "invalid", values: { cause: { key: `faults.file.${kind}`, values: {} } } };
}
