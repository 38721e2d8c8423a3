import { BAD_COUNT, type Printer } from './printer';
import { backslashQuote, reworded } from './syntax';

function form(operator: string, operands: readonly string[]): string {
  return `(${operator} ${operands.join(' ')})`;
}

export const lisp: Printer = {
  indent: '  ',
  quote: backslashQuote,
  operation: form,
  call: form,
  signature: (pegs) => `(defun hanoi (n ${pegs.join(' ')})`,
  conditional: (test, body) => [
    reworded(test, '(when ', ''),
    ...body.map((line) => (line === body.at(-1) ? reworded(line, '', ')') : line)),
  ],
  earlyReturn: '(return-from hanoi)',
  end: '  (values))',
  program: ({ solver, start }) => `(defun move (disk from to)
  (format t "Move disk ~d from ~a to ~a~%" disk from to))

${solver}

(defun main ()
  (let ((n (ignore-errors (parse-integer (read-line)))))
    (cond ((and n (plusp n))
           ${start})
          (t
           (write-line "${BAD_COUNT}" *error-output*)
           #+sbcl (sb-ext:exit :code 1)))))

(main)
`,
};
