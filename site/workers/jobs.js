import init from "surefoot-wasm";

/**
 * Does the page's jobs one after another. See `assign` in engine.js.
 * @param {(job: string, locales: string[], port: MessagePort) => unknown} work
 */
export function takeJobs(work) {
  let queue = Promise.resolve();
  self.onmessage = ({ data: { module, job, locales }, ports: [port] }) => {
    const run = async () => {
      await init({ module_or_path: module });
      await work(job, locales, port);
      port.postMessage(null);
    };
    queue = queue.then(run).catch(reportError);
  };
}
