/** Where this copy of Reverie is. */

export const HOME = new URL(".", document.baseURI);

/** For its database, lock and channel. Copies at other paths of one host share nothing, since their versions differ. */
export const NAME = `reverie:${HOME.pathname}`;
