import satisfies from 'spdx-satisfies';

/** Each lets anyone pass on or sell Veillée, as long as the notices go with it. The simplest come first. */
export const ACCEPTED = [
  ...['MIT', 'MIT-0', 'ISC', '0BSD', 'BSD-2-Clause', 'BSD-3-Clause', 'Zlib', 'BSL-1.0', 'BlueOak-1.0.0'],
  ...['Apache-2.0', 'Apache-2.0 WITH LLVM-exception', 'Python-2.0', 'Unlicense', 'CC0-1.0'],
  // For data, pictures and fonts.
  ...['Unicode-3.0', 'CDLA-Permissive-2.0', 'CC-BY-3.0', 'CC-BY-4.0', 'OFL-1.1', 'Bitstream-Vera'],
  // It binds only its own files, which we do not change. The notices say where their source is.
  'MPL-2.0',
];

/**
 * @param {string} licence An SPDX expression. Anything else is refused.
 * @returns {boolean}
 */
export function isAccepted(licence) {
  try {
    return satisfies(licence, ACCEPTED);
  } catch {
    return false;
  }
}
