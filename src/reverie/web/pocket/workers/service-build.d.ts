/** What the build tells the service worker. */
declare const VERSION: import("../download.js").Version;
