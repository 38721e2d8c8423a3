import type { Command } from 'commander';
import { examples } from '../help';
import { CommandError } from '../messages';
import { print } from '../output';

/** A port's number has 16 bits. */
const LAST_PORT = 65_535;

interface ServeText {
  readonly port?: string;
  readonly open?: boolean;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new CommandError(`“${text}” is not a port. Use a whole number from 0 to ${LAST_PORT}.`);
}

async function serve({ port, open }: ServeText): Promise<void> {
  const { serveApp } = await import('../server');
  const url = await serveApp(port === undefined ? undefined : readPort(port));
  await print([`${url}\n`]);
  if (open) (await import('../browser')).openBrowser(url);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the app on 127.0.0.1 and print its address (the default)')
    .option('--port <number>', '0 for any free port (default: 4173, or a free one if that is busy)')
    .option('--open', 'open the app in the browser')
    .addHelpText('after', examples('--open', 'serve --port 8080'))
    .action(serve);
}
