/** What went wrong, in the reader's words. */

import { Refused } from "../net/api.js";
import { entryOf, loadText, t } from "./text.js";

/** The words for what the rules or a file's reader refused are fetched only now.
 * @param {unknown} problem */
export async function messageOf(problem) {
  if (!(problem instanceof Refused))
    return problem instanceof Error ? problem.message : String(problem);
  const { code, values, message } = problem;
  const cause = /** @type {import("../net/frames.js").Phrase | undefined} */ (values.cause);
  // A proxy may have codes of its own.
  if (!entryOf(`errors.${code}`, values)) return message || t("errors.offline");
  if (!cause) return t(`errors.${code}`, values);
  const keys = [...JSON.stringify(cause).matchAll(/[{,]"key":"(\w*faults)\./g)];
  return loadText("faults", ...keys.map(([, section]) => section)).then(
    () => t(`errors.${code}`, { reason: t(cause.key, cause.values) }),
    () => message,
  );
}
