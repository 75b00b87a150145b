// The large files are gzipped by the build, because a host may not compress them. Their sizes are then exact too.

/** @type {Map<string, Blob>} */
const downloaded = new Map();

export class DownloadFailed extends Error {}

/**
 * Fetches the files that aren't here yet, so a second try goes on from the last whole file.
 * @param {Record<string, Packed>} files
 * @param {(progress: { loaded: number, total: number }) => void} [report]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Record<string, Blob>>}
 */
export async function download(files, report, signal) {
  const missing = Object.values(files).filter(({ path }) => !downloaded.has(path));
  const total = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let loaded = missing.reduce((rest, { bytes }) => rest - bytes, total);
  let reportedAt = -Infinity;
  /** @param {number} bytes */
  const advance = (bytes) => {
    loaded += bytes;
    if (loaded < total && performance.now() - reportedAt < 100) return;
    reportedAt = performance.now();
    report?.({ loaded, total });
  };
  for (const { path } of missing) {
    advance(0);
    try {
      downloaded.set(path, await unpack(path, advance, signal));
    } catch (cause) {
      signal?.throwIfAborted();
      throw new DownloadFailed(path, { cause });
    }
  }
  const blobs = Object.entries(files).map(([name, { path }]) => [name, downloaded.get(path)]);
  return Object.fromEntries(blobs);
}

/** @type {(path: string, advance: (bytes: number) => void, signal?: AbortSignal) => Promise<Blob>} */
async function unpack(path, advance, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      advance(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
}
