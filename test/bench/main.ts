import { cpus } from 'node:os';
import { closeBrowser } from './browser.ts';
import { rowNames } from './options.ts';
import { figure, printHeading, printLine } from './report.ts';
import { analysis } from './rows/analysis.ts';
import { drag, edit, open, pan } from './rows/canvas.ts';
import { conditions } from './rows/conditions.ts';
import { engine } from './rows/engine.ts';
import { layout } from './rows/layout.ts';
import { heap, mounts } from './rows/memory.ts';
import { functions, screens } from './rows/shapes.ts';
import { size } from './rows/size.ts';
import { validation } from './rows/validation.ts';

const USUAL_ROWS = {
  conditions,
  engine,
  validation,
  open,
  pan,
  drag,
  edit,
  layout,
  size,
  analysis,
};
const ROWS = { ...USUAL_ROWS, functions, screens, mounts, heap };

const chosen = rowNames.flatMap((name) => (name === 'all' ? Object.keys(ROWS) : name));
const stranger = chosen.find((name) => !Object.hasOwn(ROWS, name));
if (stranger) {
  console.error(
    `There is no row “${stranger}”. Choose from: all, ${Object.keys(ROWS).join(', ')}.`,
  );
  process.exit(2);
}

const verdicts = [];
try {
  for (const name of chosen.length > 0 ? chosen : Object.keys(USUAL_ROWS)) {
    printHeading(name);
    for await (const line of ROWS[name]()) {
      printLine(line);
      if (line.isMet !== undefined) verdicts.push(line.isMet);
    }
  }
} finally {
  await closeBrowser();
}
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
console.log(
  `${verdicts.filter(Boolean).length} of ${verdicts.length} targets met, in ${figure(process.uptime())} s.`,
);
