// The arguments are the fields of one struct, with the types that the reference gives its parameters.
import { itemAt } from '../../../trace/lists';
import { entryVariables } from '../../../trace/text';
import { isObject, type Value } from '../../../trace/values';
import { bindingOf, globalsAt, isCell } from '../../../trace/variables';
import { splitParameters } from '../../signature';
import { checked, unwritable, type Stage, type StageWriter } from '../../stage';
import { Tokens } from '../source/tokens';
import { MAX_WHOLE } from '../values/extent';
import { Builder, lengthOf, restOf } from './builder';
import { HELPERS } from './helpers';
import { globalBehind, mayOverlap } from './overlaps';

const ARGUMENTS = '((struct $Arguments*)$room)';

/** Each function of a name that the program defines: its parameters, and the token after them. */
function definitionsOf(name: string, tokens: Tokens): { parameters: string[]; after: number }[] {
  return tokens.all.flatMap(({ text }, at) => {
    if (text !== name || tokens.text(at + 1) !== '(') return [];
    const after = tokens.partner(at + 1) + 1;
    if (!/^(\{|const|override|noexcept)$/.test(tokens.text(after))) return [];
    const list = tokens.texts(at + 2, after - 2).join(' ');
    return {
      parameters: list === 'void' ? [] : splitParameters(list.replaceAll(' <', '<')),
      after,
    };
  });
}

/** A parameter as a field of this name: no reference, no constant, and a pointer in place of an array. */
function fieldOf(parameter: string, name: string): string {
  const [, type = '', brackets] =
    /^(.+?) [\p{L}\d_$]+((?: \[[^\]]*\])*)$/u.exec(parameter.replace(/ = .*/, '')) ?? unwritable();
  const declarator = brackets ? `(*${name})${brackets.replace(/\[[^\]]*\]/, '')}` : name;
  return `${type.replace(/&|\bconst\b/g, '')} ${declarator};`;
}

/** Every member is public, and `main` may end without a `return` though it is called as any function. */
function opened(code: string, tokens: Tokens): string {
  const [main] = definitionsOf('main', tokens);
  const end = main && tokens.all[tokens.partner(main.after)]?.start;
  return (end ? `${code.slice(0, end)}return 0; ${code.slice(end)}` : code)
    .replace(/\b(private|protected)(?=\s*:)/g, 'public')
    .replace(/(?<!\benum\s+)\bclass(?=\s+\w+\s*[:{;])/g, 'struct');
}

class Arguments {
  readonly fields: string[] = [];
  /** The statements that declare arrays. How much of one is shown depends on its being declared. */
  readonly arrays: string[] = [];
  /** Those that name what is passed by reference, for a trace follows only what has a name. */
  readonly variables: string[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly builder: Builder,
  ) {}

  /** Gives the argument's expression. */
  add(parameter: string, value: Value): string {
    const { stage, builder, fields } = this;
    const field = `$at${fields.length}`;
    const place = `${ARGUMENTS}->${field}`;
    const isBuilt = isObject(value) && stage.has(value);
    const isByPointer = isBuilt && /^[^*]*&/.test(parameter);
    fields.push(fieldOf(isByPointer ? parameter.replace('&', '*') : parameter, field));
    const [length, rest] =
      isObject(value) && !isBuilt ? [lengthOf(value), restOf(value, stage.step)] : [];
    const isOpen = !!length && rest !== 'unknown' && (length <= MAX_WHOLE || rest !== undefined);
    if (isOpen) {
      const array = `__typeof__(*${place}) ${field}[${length}]${rest === 'zero' ? ' = {}' : ''}`;
      this.arrays.push(array, `${place} = ${field}`);
    }
    builder.put(place, value, { isOpen });
    const given = isByPointer ? `*${place}` : place;
    if (!parameter.includes('&')) return given;
    this.variables.push(`auto& ${field} = ${given}`);
    return field;
  }
}

export const writeStage: StageWriter = (stage, reference) => {
  const { source, root } = reference;
  const { call } = stage;
  const [dialect, tokens] = [
    source.language === 'c' ? 'c' : 'cpp',
    new Tokens(source.code),
  ] as const;
  const [name = '', owner] = checked(call.name).split('.').reverse();
  const given = Object.entries(call.args).filter(([parameter]) => parameter !== call.receiver);
  const { parameters } =
    definitionsOf(name, tokens).find(({ parameters }) => parameters.length === given.length) ??
    unwritable();

  const builder = new Builder(stage);
  for (const [global, value] of Object.entries(stage.globals))
    builder.put(checked(global), value, { isGlobal: true });
  const args = new Arguments(stage, builder);
  const { this: receiver } = entryVariables(call);
  const object =
    receiver === undefined ? '' : `${args.add(`${owner ?? unwritable()} * self`, receiver)}->`;
  const passed = given.map(([parameter, value], at) => {
    const isVariable = isCell(bindingOf({ call, index: 0 }, parameter));
    const global = isVariable ? globalBehind(stage, parameter) : undefined;
    return global ?? args.add(itemAt(parameters, at), value);
  });
  if (given.some(([, value]) => isObject(value) && mayOverlap(stage, value))) unwritable();

  const fields = args.fields.join(' ');
  const code = [
    opened(source.code, tokens),
    // What stands in another file is not traced.
    `#line 1 "driver"${HELPERS[dialect]}`,
    // A method's parameters may have types that only its class can name.
    owner
      ? `struct $Scope : ${owner} { struct $Own { ${fields} }; }; struct $Arguments : $Scope::$Own {};`
      : `struct $Arguments { ${fields} };`,
    'static long double $room[sizeof(struct $Arguments) / sizeof(long double) + 1];',
    `void $build(void) {\n${builder.lines.join('\n')}\n}`,
  ].join('\n');
  // `main` may prepare a global that the function relies on, as by filling a table with -1.
  const runsMain =
    !source.call &&
    definitionsOf('main', tokens)[0]?.parameters.length === 0 &&
    globalsAt(reference, Number(root.totals.steps)).length > 0;
  const callee = dialect === 'c' ? name : `${object}${owner ?? ''}::${name}`;
  // A variable holds the arguments, so that the trace tells them from copies made for the call.
  const statements = [
    ...args.arrays,
    '$build()',
    ...args.variables,
    `$auto $held = ${ARGUMENTS}`,
    `${callee}(${passed.join(', ')})`,
  ];
  return { code, call: (runsMain ? ['main()', ...statements] : statements).join('; ') };
};
