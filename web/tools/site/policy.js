// A static host sends no header of ours, so the page carries its own Content Security Policy.

/**
 * The host's worker is a blob, so it inherits the policy.
 * @param {string} html
 * @param {{ script: string, style: string, worker: string, files: string }} sources
 */
export function withPolicy(html, { script, style, worker, files }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `worker-src ${worker}`,
    `style-src ${style}`,
    ...['font', 'connect', 'manifest'].map((kind) => `${kind}-src ${files}`),
    `img-src ${files} data: blob:`,
    'media-src data: blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const first = '<meta charset="utf-8" />';
  if (!html.includes(first)) throw new Error(`index.html has no ${first}`);
  return html.replace(
    first,
    `${first}\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}
