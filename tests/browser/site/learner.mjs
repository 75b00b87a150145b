/**
 * Opens a file in the Check view of `site`, presses Check and waits for the end. It runs in the browser, as text,
 * so it may use nothing outside itself.
 * @param {{ name: string, source: string }} file
 * @param {Window} [site]
 * @returns {Promise<{ verdict?: string, mistake?: string, report: string, seconds: number }>}
 */
export async function checkInView({ name, source }, site = window) {
  /** @type {(find: () => any) => Promise<any>} */
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
    return find();
  };
  /** @type {(selector: string) => any} */
  const part = (selector) => site.document.querySelector(selector);
  const input = await until(() => part("input[type=file]"));
  const chosen = new DataTransfer();
  chosen.items.add(new File([source], name));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
  await until(() => input.value === "" && part(".actions .primary:not([disabled], [aria-disabled=true])"));
  const started = performance.now();
  part(".actions .primary").click();
  await until(() => part("main[aria-busy=true]"));
  await until(() => part("main[aria-busy=false]"));
  const seconds = (performance.now() - started) / 1e3;
  return { ...part("[data-verdict]")?.dataset, report: part(".result").textContent, seconds };
}
