import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = join(ROOT, "crates/surefoot-cli/web");
export const SITE = join(ROOT, "target/site");
/** What one build keeps for the next. */
export const PARTS = join(ROOT, "target/site-parts");
