// The page's end of a worker that runs the Rust.

import { download } from "./download.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Compiled once for all workers. A failure isn't kept, so the next question tries again. */
export function engine() {
  compiled ??= download({ wasm: BUILD.engine })
    .then(async ({ wasm }) => WebAssembly.compile(await wasm.arrayBuffer()))
    .catch((error) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}

/**
 * Gives `worker` a job with a port of its own, on which it sends each reply as JSON, and then null.
 * @param {Worker} worker
 * @param {WebAssembly.Module} module
 * @param {object} job
 * @returns {{ port: MessagePort, replies: ReadableStream<string>, ended: Promise<boolean> }} `ended` tells whether
 *   the worker is still sound.
 */
export function assign(worker, module, job) {
  const { port1: port, port2 } = new MessageChannel();
  const text = JSON.stringify(job, (_, value) => value?.toWellFormed?.() ?? value);
  worker.postMessage({ module, job: text, locales: [...navigator.languages] }, [port2]);
  /** @type {(isSound: boolean) => void} */
  let end;
  const ended = new Promise((resolve) => {
    end = resolve;
  });
  const replies = new ReadableStream({
    start(controller) {
      worker.onerror = ({ message }) => {
        controller.error(new Error(message));
        end(false);
      };
      port.onmessage = ({ data }) => {
        if (data !== null) return controller.enqueue(data);
        port.close();
        controller.close();
        end(true);
      };
    },
  });
  return { port, replies, ended };
}

/**
 * Yields each reply, and throws as soon as `signal` is aborted, however busy the worker is.
 * @param {ReadableStream<string>} replies
 * @param {AbortSignal} [signal]
 */
export async function* parsed(replies, signal) {
  const reader = replies.pipeThrough(new TransformStream(), { signal, preventCancel: true }).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    signal?.throwIfAborted();
    yield JSON.parse(next.value);
  }
  signal?.throwIfAborted();
}
