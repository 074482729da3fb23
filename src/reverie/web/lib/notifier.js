/** A service worker that serves nothing. Android's browsers show a notification only on behalf of one. */

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  const pages = event.target.clients.matchAll({ type: "window", includeUncontrolled: true });
  event.waitUntil(pages.then((/** @type {Window[]} */ [page]) => page?.focus()));
});
