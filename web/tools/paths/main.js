import { execFileSync } from 'node:child_process';
import { collisions } from './collisions.js';

// `:/` is the whole repository, whichever folder this runs in.
const tracked = execFileSync('git', ['ls-files', '-z', '--full-name', ':/'], { encoding: 'utf8' });
const groups = collisions(tracked.split('\0').filter(Boolean));

for (const paths of groups) console.error(paths.join(' and '));
if (groups.length > 0) {
  console.error('These have one name once case, or an extension that imports omit, is ignored. Rename one.');
  process.exitCode = 1;
}
