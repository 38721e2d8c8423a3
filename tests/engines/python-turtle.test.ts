import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pythonRunner } from '../support/python';

const run = pythonRunner();
const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/turtle/${name}`, import.meta.url), 'utf8');
const withTurtle = (code: string, options = {}) => run(`from turtle import *\n${code}`, options);

function strokes(code: string) {
  const result = withTurtle(code);
  expect(result.ending).toEqual({ reason: 'finished' });
  return result.of('stroke').map((event) => event.slice(1));
}

const drawn = (code: string) => strokes(code).filter(([kind]) => kind !== 'pose');
const line = (...points: number[]) => ['line', 0, 'black', 1, points];

describe("agrees with CPython 3.13's turtle", () => {
  it('in what it answers', () => {
    expect(run(fixture('answers.py')).output).toBe(fixture('answers.txt'));
  });

  // The points are those of the items on Tk's canvas.
  it('in the corners of a circle', () => {
    expect(drawn('circle(10, 90)')).toEqual([
      line(0, 0, 3.827, 0.761, 7.071, 2.929, 9.239, 6.173, 10, 10),
    ]);
    expect(drawn('circle(-10, 180, 2)')).toEqual([line(0, 0, 10, -10, 0, -20)]);
    const [[, , , , points]] = drawn('circle(50)');
    expect([points.length, ...points.slice(2, 4)]).toEqual([42, 15.451, 2.447]);
  });

  it('in fills, which a raised pen extends and a teleport splits', () => {
    const code = `color('red', 'blue'); begin_fill(); fd(10); pu(); sety(10)
teleport(20, 20); fd(5); sety(30); end_fill()`;
    expect(drawn(code)).toEqual([
      ['line', 0, 'red', 1, [0, 0, 10, 0]],
      ['fill', 0, 'blue', 3, [0, 0, 10, 0, 10, 10]],
      ['fill', 0, 'blue', 2, [20, 20, 25, 20, 25, 30]],
    ]);
  });

  it('in dots and stamps', () => {
    expect(drawn("dot(); pensize(6); dot('red'); dot(3, 0, 0, 1)")).toEqual([
      ['dot', 0, 'black', 5, [0, 0]],
      ['dot', 0, 'red', 12, [0, 0]],
      ['dot', 0, '#0000ff', 3, [0, 0]],
    ]);
    expect(drawn("shape('square'); shapesize(1, 2); teleport(5, 0); lt(90); stamp()")).toEqual([
      ['fill', 0, 'black', 0, [15, -20, 15, 20, -5, 20, -5, -20]],
    ]);
  });
});

describe('strokes', () => {
  it('tell each move, turn and hiding', () => {
    expect(strokes("color('Dark Green'); width(2.5); fd(10); rt(90); fd(0); ht()")).toEqual([
      ['pose', 0, 'black', 1, [0, 0, 0]],
      ['line', 0, 'darkgreen', 2.5, [0, 0, 10, 0]],
      ['pose', 0, 'darkgreen', 1, [10, 0, 0]],
      ['pose', 0, 'darkgreen', 1, [10, 0, 270]],
      ['pose', 0, 'darkgreen', 1, [10, 0, 270]],
      ['pose', 0, 'darkgreen', 0, [10, 0, 270]],
    ]);
  });

  it('have standard headings in any mode and unit', () => {
    const last = strokes("mode('logo'); degrees(400); seth(50)").at(-1);
    expect(last).toEqual(['pose', 0, 'black', 1, [0, 0, 45]]);
  });

  it('tell pens apart, and what each clears', () => {
    const code = `a = Pen(); a.color('#F80'); b = a.clone(); b.fd(1); a.clear(); b.reset()
RawTurtle(Screen()).bk(1); bgcolor('navy'); clearscreen()`;
    expect(drawn(code)).toEqual([
      ['line', 1, '#ff8800', 1, [0, 0, 1, 0]],
      ['clear', 0, '', 0, []],
      ['clear', 1, '', 0, []],
      ['line', 2, 'black', 1, [0, 0, -1, 0]],
      ['paper', -1, 'navy', 0, []],
      ['clear', -1, '', 0, []],
      ['paper', -1, 'white', 0, []],
    ]);
  });

  it('give the left end of a text', () => {
    expect(drawn(`write(12); write('"é"', align='center', font=('Arial', 20, 'bold'))`)).toEqual([
      ['text', 0, 'black', 8, [0, 0], '12'],
      ['text', 0, 'black', 20, [-18, 0], '"é"'],
    ]);
  });

  it('leave out what cannot be seen', () => {
    expect(drawn("circle(0); color(''); begin_fill(); circle(5); end_fill()")).toEqual([]);
  });

  it('survive saving and restoring the pen', () => {
    expect(drawn('old = pen(); pen(pendown=False, pensize=3); fd(1); pen(old); fd(1)')).toEqual([
      line(1, 0, 2, 0),
    ]);
  });
});

describe('in the debugger', () => {
  it('draws a tree with no frames but those of the program', () => {
    const result = run(fixture('branch.py'));
    expect(result.ending).toEqual({ reason: 'finished' });
    // The top level, and 1 + 2 + 4 + 8 branches, of which the last 8 are too short to draw.
    expect(result.of('call')).toHaveLength(16);
    const lines = result.of('stroke').filter(([, kind]) => kind === 'line');
    expect(lines).toHaveLength(14);
    expect(lines[1][5]).toEqual([40, 0, 61.651, 12.5]);
    expect(lines.at(-1)[5]).toEqual([40, 0, 0, 0]);
    expect(result.of('shape')).toContainEqual([
      'shape',
      expect.objectContaining({ kind: 'opaque', open: '<Turtle>' }),
    ]);
  });

  it('shows no global for an imported name, and only its own fields for a subclass', () => {
    const result = withTurtle(`class Tree(Turtle):
    def __init__(self):
        super().__init__(shape='turtle')
        self.goto = 7
Tree().clone().home()`);
    expect(result.ending).toEqual({ reason: 'finished' });
    expect(JSON.stringify(result.events)).not.toMatch(/_recorder|forward|Screen/);
    expect(result.of('new', 'write').map((event) => event.at(-1))).toEqual([[], ['goto', 7]]);
  });

  it('starts afresh in each run', () => {
    withTurtle("mode('logo'); colormode(255); fd(5); Turtle(); Turtle.fd = Screen().bye = None");
    expect(drawn('color(1, 0, 0); fd(1); Screen().bye()')).toEqual([
      ['line', 0, '#ff0000', 1, [0, 0, 1, 0]],
    ]);
  });

  it('accepts what only concerns the window', () => {
    const code = `setup(500, 400); title('a'); tracer(0, 0); speed(0); delay(0); listen()
onkey(print, 'Up'); onclick(print); onscreenclick(print); update(); done(); exitonclick()
print(window_width(), window_height())`;
    expect(withTurtle(code).output).toBe('500 400\n');
  });

  it('answers dialogs from standard input', () => {
    const code = `print(textinput('', ''), numinput('', '', maxval=5))
print(numinput('', '', 2), textinput('', ''))`;
    expect(withTurtle(code, { input: 'Ada\nx\n9\n4\n' }).output).toBe('Ada 4.0\n2.0 None\n');
  });

  it.each([
    ['undo()', "NotImplementedError: turtle's undo() cannot be recorded"],
    ['ontimer(print, 5)', "NotImplementedError: turtle's ontimer() cannot be recorded"],
    ["fd(float('inf'))", 'TurtleGraphicsError: not a finite number: inf'],
    ["lt(float('nan'))", 'TurtleGraphicsError: not a finite number: nan'],
    ["dot(float('inf'))", 'TurtleGraphicsError: not a finite number: inf'],
    ["shape('cat')", 'TurtleGraphicsError: There is no shape named cat'],
  ])('ends %s with an error, and draws nothing', (code, detail) => {
    const result = withTurtle(code);
    expect(result.ending).toMatchObject({ reason: 'exception', detail });
    expect(result.of('stroke').filter(([, kind]) => kind !== 'pose')).toEqual([]);
  });
});
