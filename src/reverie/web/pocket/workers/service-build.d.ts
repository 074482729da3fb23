/** What `make site` tells the service worker. */
declare const BUILD: {
  version: string;
  policy: string;
  /** By path from the page. */
  files: Record<string, { size: number; sha256: string; type: string }>;
};
