// The least that can start offline.
self.addEventListener('install', (event) =>
  event.waitUntil(caches.open('page').then((cache) => cache.add('./'))),
);
self.addEventListener('activate', (event) => event.waitUntil(clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(caches.match('./')));
