/**
 * Run `check` every so often, and whenever the page comes back into sight, until it returns true or `signal` aborts.
 * A failure is left to the next try.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => Promise<boolean | void>} check
 */
export function poll(milliseconds, signal, check) {
  let isBusy = false;
  const run = async () => {
    if (signal.aborted) return stop();
    if (isBusy) return;
    isBusy = true;
    if (await check().catch(() => false)) stop();
    isBusy = false;
  };
  const timer = setInterval(run, milliseconds);
  const stop = () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", run);
  };
  document.addEventListener("visibilitychange", run);
}
