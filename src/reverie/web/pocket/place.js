/** Where this copy of Reverie is, and on what kind of device. */

export const HOME = new URL(".", document.baseURI);

/** The name of its database and its lock. Copies at other paths of one host share nothing, since their versions differ. */
export const NAME = `reverie:${HOME.pathname}`;

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export const isIos =
  /iPad|iPhone|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
