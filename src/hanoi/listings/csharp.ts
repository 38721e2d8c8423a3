import { BAD_COUNT, type Printer } from './printer';
import { C_FAMILY, capitalised, plainCall, reworded } from './syntax';

const UTF8_OUTPUT = `
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);`;

function declared(pegs: readonly string[], numbered: boolean): string {
  return pegs.map((peg) => `${numbered ? 'int' : 'string'} ${peg}`).join(', ');
}

export const csharp: Printer = {
  ...C_FAMILY,
  margin: '    ',
  indent: '    ',
  call: (name, args) => `${plainCall(capitalised(name), args)};`,
  signature: (pegs, numbered) => `static void Hanoi(int n, ${declared(pegs, numbered)})\n{`,
  // Each brace takes a line in C#, so a single statement goes without them.
  conditional: (test, body) => [
    reworded(test, 'if (', ')'),
    ...(body.length > 1 ? [{ text: '{' }, ...body, { text: '}' }] : body),
  ],
  program: ({ solver, start, numbered, ascii }) => `using System;

class Program
{
    static void Move(int disk, ${declared(['from', 'to'], numbered)})
    {
        Console.WriteLine($"Move disk {disk} from {from} to {to}");
    }

${solver}

    static int Main()
    {${ascii ? '' : UTF8_OUTPUT}
        if (!int.TryParse(Console.ReadLine(), out int n) || n < 1)
        {
            Console.Error.WriteLine("${BAD_COUNT}");
            return 1;
        }
        ${start}
        return 0;
    }
}
`,
};
