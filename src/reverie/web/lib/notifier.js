/**
 * A service worker that serves nothing. It shows what the server pushes while no page is open, and Android's browsers
 * show even a page's own notification only on behalf of one.
 */

const worker = /** @type {any} */ (self);

addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, table } = event.data.json();
  const icon = new URL("../icons/round-192.png", location.href).href;
  event.waitUntil(worker.registration.showNotification(title, { body, icon, tag: table, renotify: true, data: { table } }));
});

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data?.table));
});

/** Bring a page to the front, at the table if one is named. @param {string | undefined} table */
async function openTable(table) {
  const [page] = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!page) return table && worker.clients.openWindow(new URL(`../../#/table/${table}`, location.href).href);
  if (table) page.postMessage({ table });
  return page.focus();
}
