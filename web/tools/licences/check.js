// Fails if a dependency of the product or of its tests has a licence that we do not accept.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { crates, npmPackages, ROOT } from './packages.js';
import { isAccepted } from './policy.js';

// The benchmark's packages are other people's servers, run beside ours and never shipped.
const lockFiles = execFileSync('git', ['ls-files', '*package-lock.json', ':!bench'], {
  cwd: ROOT,
  encoding: 'utf8',
})
  .trim()
  .split('\n');
const packages = [...crates().values(), ...lockFiles.flatMap((file) => npmPackages(join(ROOT, file)))];
const refused = packages.filter(({ licence }) => !isAccepted(licence));

for (const { name, version, licence } of refused)
  console.error(`${name} ${version}: ${licence || 'no licence'}`);
console.log(`${packages.length} packages, of which ${refused.length} outside web/tools/licences/policy.js`);
if (refused.length > 0) process.exitCode = 1;
