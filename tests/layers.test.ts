import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['trace', "import '../hanoi/rules';", false],
  ['analysis', "export type Task = import('../hanoi/rules').Task;", false],
  ['subjects', "import '../hanoi/rules';", true],
  ['subjects', "export { PEGS } from '../hanoi/rules';", false],
  ['subjects', "import 'svelte';", false],
  ['formats', "import '../hanoi/rules';", false],
  ['formats', "import 'node:fs';", false],
  ['formats/saved', "import '../../hanoi/rules';", true],
  ['engines', "void import('../hanoi/rules');", false],
  ['app/hanoi', "import '../../hanoi/rules';", true],
  ['app/tree', "import '../../hanoi/rules';", false],
  ['app/state', "import '../tree/camera.svelte';", false],
  ['elsewhere', "import '../trace/model';", false],
])('in src/%s, the linter allows %s: %s', async (folder, code, allowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${folder}/file.ts` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    allowed ? [] : [expect.stringMatching(/layers|no-restricted-imports/)],
  );
});
