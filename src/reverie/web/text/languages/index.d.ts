// This folder's files are made from the gettext catalogues, by the server or by the static edition's build.

/** Every language, with its name in that language. English is first. */
export const languages: { code: string; name: string }[];
