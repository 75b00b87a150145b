// The sandbox's only script. It starts and ends workers, which inherit its origin and its security policy.

window.onmessage = ({ source, ports: [judge] }) => {
  if (source !== window.parent) return;
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  judge.onmessage = ({ data: { start, script, end }, ports }) => {
    if (start) {
      const worker = new Worker(URL.createObjectURL(script));
      worker.postMessage(null, [...ports]);
      worker.onerror = (event) => {
        event.preventDefault();
        judge.postMessage({ failed: start, message: event.message });
      };
      workers.set(start, worker);
    } else {
      workers.get(end)?.terminate();
      workers.delete(end);
      judge.postMessage({});
    }
  };
};
