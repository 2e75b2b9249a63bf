/** The extensions that Vite, TypeScript or Node will try when an import names none. */
const IMPLIED_EXTENSION = /(?<=[^/])\.([cm]?[jt]s|[jt]sx|json)$/;

/**
 * `a/b/c` gives `a`, `a/b` and `a/b/c`.
 * @param {string} file
 * @returns {string[]}
 */
function withFolders(file) {
  return file.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/'));
}

/**
 * The groups of files or folders that one name could mean, where case is ignored as on macOS and Windows.
 * @param {string[]} files
 * @returns {string[][]}
 */
export function collisions(files) {
  const isFile = new Set(files);
  /** @type {Map<string, string[]>} */
  const meanings = new Map();
  for (const path of new Set(files.flatMap(withFolders))) {
    // macOS also takes an accented letter and its decomposed form for the same.
    const name = path.normalize().toLowerCase();
    const imported = isFile.has(path) ? name.replace(IMPLIED_EXTENSION, '') : name;
    for (const key of new Set([name, imported])) meanings.set(key, [...(meanings.get(key) ?? []), path]);
  }
  const groups = [...meanings.values()].filter((paths) => paths.length > 1);
  // `A.ts` and `a.ts` collide both with their extension and without.
  return [...new Map(groups.map((paths) => [paths.join('\0'), paths])).values()];
}
