import { BAD_COUNT, type Printer } from './printer';
import { C_FAMILY, infix } from './syntax';

export const typescript: Printer = {
  ...C_FAMILY,
  quote: (text) => `'${text.replace(/['\\]/g, '\\$&')}'`,
  operation: infix('==='),
  signature: (pegs) =>
    `function hanoi(n: number, ${pegs.map((peg) => `${peg}: Peg`).join(', ')}) {`,
  program: ({ solver, start, numbered }) => `import { readFileSync } from 'node:fs';

type Peg = ${numbered ? 'number' : 'string'};

function move(disk: number, from: Peg, to: Peg) {
  console.log(\`Move disk \${disk} from \${from} to \${to}\`);
}

${solver}

const n = Number(readFileSync(0, 'utf8'));
if (!Number.isInteger(n) || n < 1) {
  console.error('${BAD_COUNT}');
  process.exit(1);
}
${start}
`,
};
