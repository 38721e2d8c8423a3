import { BAD_COUNT, type Printer } from './printer';
import { capitalised, infix, plainCall, reworded } from './syntax';

/** Visual Basic ends a string at these too, and reads a doubled one as a plain quote. */
const OTHER_QUOTES = /[“”＂]/g;

const UTF8_OUTPUT = `
        Console.OutputEncoding = New Text.UTF8Encoding(False)`;

function quote(text: string): string {
  const escaped = text
    .replaceAll('"', '""')
    .replace(OTHER_QUOTES, (mark) => `" & ChrW(${mark.charCodeAt(0)}) & "`);
  return `"${escaped}"`;
}

function declared(pegs: readonly string[], numbered: boolean): string {
  return pegs.map((peg) => `${peg} As ${numbered ? 'Integer' : 'String'}`).join(', ');
}

export const vb: Printer = {
  margin: '    ',
  indent: '    ',
  renamed: { to: '[to]' },
  quote,
  operation: infix('='),
  call: (name, args) => plainCall(capitalised(name), args),
  signature: (pegs, numbered) => `Sub Hanoi(n As Integer, ${declared(pegs, numbered)})`,
  conditional: (test, body) => [reworded(test, 'If ', ' Then'), ...body, { text: 'End If' }],
  earlyReturn: 'Return',
  end: 'End Sub',
  program: ({ solver, start, numbered, ascii }) => `Imports System
Imports Microsoft.VisualBasic

Module Program
    Sub Move(disk As Integer, ${declared(['from', '[to]'], numbered)})
        Console.WriteLine($"Move disk {disk} from {from} to {[to]}")
    End Sub

${solver}

    Function Main() As Integer${ascii ? '' : UTF8_OUTPUT}
        Dim n As Integer
        If Not Integer.TryParse(Console.ReadLine(), n) OrElse n < 1 Then
            Console.Error.WriteLine("${BAD_COUNT}")
            Return 1
        End If
        ${start}
        Return 0
    End Function
End Module
`,
};
