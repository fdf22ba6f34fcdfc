import { execSync } from 'node:child_process';
import { measureFirstLoad } from '../../package/sizes.ts';
import { atMost } from '../report.ts';

const BUDGETS = {
  designer: 250,
  viewer: 125,
  'viewer with a request': 125,
  'route preview': 40,
  'route preview with a route': 40,
  'core, checking flows': 35,
  core: 35,
};

export async function* size() {
  execSync('npm run build');
  for (const [name, budget] of Object.entries(BUDGETS)) {
    const { kilobytes } = await measureFirstLoad(process.cwd(), name);
    yield atMost(`First load, gzip, without React: ${name}`, kilobytes, budget, 'kB');
  }
}
