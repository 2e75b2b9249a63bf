// What `tools/narrator/plugin.js` puts in the build.

declare module 'virtual:narrator' {
  /** The path of each script's index, in each language. */
  export const INDEXES: Partial<Record<string, import('../protocol').Bilingual<string>>>;
}
