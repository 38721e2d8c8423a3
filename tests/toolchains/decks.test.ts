// PowerPoint and GIF are the app's alone, so these are downloaded from the built site.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { withBuiltApp } from '../../scripts/preview';
import { saveLesson } from '../../src/formats/lesson/save';
import { CATALOGUES } from '../support/catalogues';
import { lessonOf, QUICKSORT } from '../support/lessons';
import { naiveSteps } from '../support/oracles';
import { runOf } from '../support/runs';
import { traced } from '../support/traced';
import { requireProgram } from './programs';
import { Workspace } from './workspace';

async function download(workspace, language, format, lesson = undefined) {
  const { title, formats, download } = CATALOGUES[language].exporting;
  await withBuiltApp(async (browser, url) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${url}#n=3&lang=${language}`);
    if (lesson) {
      const buffer = Buffer.from(saveLesson(lesson));
      await page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer });
      await page.getByRole('heading', { name: lesson.stops[0].title }).waitFor();
    }
    await page.getByRole('button', { name: title, exact: true }).click();
    await page.getByRole('radio', { name: formats[format][0] }).check();
    const [file] = await Promise.all([
      page.waitForEvent('download', { timeout: 90_000 }),
      page.getByRole('button', { name: download, exact: true }).click(),
    ]);
    await file.saveAs(workspace.pathOf(`file.${format}`));
  });
}

test('LibreOffice opens a lesson’s deck, with its titles and notes as text', async (context) => {
  const [office, ...readers] = ['soffice', 'pdftotext', 'pdfimages'].map((name) =>
    requireProgram(context, name),
  );
  const workspace = new Workspace(context);
  const lesson = lessonOf(
    {
      run: runOf(3),
      step: 18,
      title: '가장 큰 원판',
      note: '**기둥**은 셋입니다.\n\n- `n` 하나\n- 둘\n\n7. 일곱\n8. 여덟',
    },
    {
      run: await traced('javascript', QUICKSORT),
      step: 40,
      title: 'Șir <b> & "x"',
      note: 'vector<int> \u0007 [link](https://example.invalid/?a=1&b=2)',
    },
  );
  await download(workspace, 'ko', 'pptx', lesson);
  const zip = await JSZip.loadAsync(readFileSync(workspace.pathOf('file.pptx')));
  const [types, slide] = await Promise.all(
    ['[Content_Types].xml', 'ppt/slides/slide1.xml'].map((name) => zip.file(name).async('string')),
  );
  // LibreOffice forgives these two faults.
  expect([...types.matchAll(/PartName="\/(.+?)"/g)].filter(([, name]) => !zip.file(name))).toEqual(
    [],
  );
  expect(slide).not.toMatch(/(?<!<a:p>)<a:pPr/);
  const profile = `-env:UserInstallation=${pathToFileURL(workspace.pathOf('profile'))}`;
  await workspace.run([office, profile, '--headless', '--convert-to', 'pdf', 'file.pptx']);
  const text = (await workspace.run([readers[0], '-enc', 'UTF-8', '-layout', 'file.pdf', '-']))
    .stdout;
  const pages = text.replaceAll(' ', '').split('\f').slice(0, -1);
  expect(pages).toHaveLength(2);
  expect(pages[0]).toMatch(/가장큰원판.*기둥은셋입니다.*•n하나.*•둘.*7\.일곱.*8\.여덟.*원판3/s);
  expect(pages[1]).toMatch(/Șir<b>&"x".*vector<int>.*link/s);
  expect(readFileSync(workspace.pathOf('file.pdf'), 'latin1')).toMatch(
    /MediaBox\[0 0 9(59|60)[.\d]* 540\]/,
  );
  const images = (await workspace.run([readers[1], '-list', 'file.pdf'])).stdout;
  const widths = [...images.matchAll(/^ *\d+ +\d+ image +(\d+)/gm)].map(
    ([, width]) => Number(width) > 1600,
  );
  expect(widths).toEqual([true, true]);
});

test.for(['en', 'ko'])(
  'ImageMagick decodes the animation of three disks, in %s',
  async (language, context) => {
    const convert = requireProgram(context, 'convert');
    const workspace = new Workspace(context);
    await download(workspace, language, 'gif');
    const bytes = readFileSync(workspace.pathOf('file.gif'));
    expect(bytes.length).toBeLessThan(2e6);
    expect(bytes.includes('NETSCAPE2.0\x03\x01\0\0')).toBe(true);
    const { stdout } = await workspace.run([convert, 'file.gif', '-format', '%wx%h %T\n', 'info:']);
    const frames = stdout
      .trim()
      .split('\n')
      .map((line) => line.split(' '));
    expect(new Set(frames.map(([size]) => size))).toEqual(new Set(['960x540']));

    // The lower half has the towers, in which only the smallest disk is a full orange.
    await workspace.run([
      convert,
      'file.gif',
      '-coalesce',
      '-crop',
      '960x190+0+300',
      '+repage',
      '-sample',
      '25%',
      '-depth',
      '8',
      'rgb:pixels',
    ]);
    const pixels = readFileSync(workspace.pathOf('pixels'));
    const length = pixels.length / frames.length;
    const across = frames.map((_, frame) => {
      const first = pixels
        .subarray(frame * length, (frame + 1) * length)
        .indexOf(Buffer.from('e69f00', 'hex'));
      return first < 0 ? NaN : ((first / 3) % 240) / 240;
    });
    const resting = across.filter((_, frame) => Number(frames[frame][1]) > 10);
    let peg = 'A';
    const moves = naiveSteps('classic', 3).flatMap(({ move }) => move ?? []);
    const pegs = ['A', ...moves.map(({ disk, to }) => (peg = disk === 1 ? to : peg))];
    expect(resting.map((share) => 'ABC'[Math.floor(share * 3)])).toEqual(pegs);
    expect(new Set(across).size).toBeGreaterThan(9);
  },
);
