import { isCall, type Call } from '../trace/model';
import { writtenArgs, writtenResult } from '../trace/text';
import { chunked, utf8Length, wholeText } from './chunks';
import { sumOver } from './excerpt';
import type { Format, Job } from './format';
import { TREE_MARK, TREE_VERSION } from './json-schema';
import { typicalDigits } from './lines';
import { omittedCalls, oncePerNode, passesOf } from './nodes';
import { savedSource } from './saved/schema';

const NODE_START = '\n{"step":"';
const NODE_END = ']}';

/** A node from after its step number to where its sub-calls begin. */
function nodeFields(job: Job, call: Call, level: number): string {
  const outputs = [];
  let afterCalls = 0;
  for (const item of call.body) {
    if (isCall(item)) afterCalls++;
    else if (item.output !== undefined) outputs.push({ afterCalls, value: item.output });
  }
  const omitted = omittedCalls(job, call, level);
  const fields = JSON.stringify({
    function: call.name,
    args: writtenArgs(call),
    end: call.end,
    result: writtenResult(call),
    yielded: call.yielded,
    trait: call.trait,
    outputs,
    omittedCalls: omitted > 0n ? String(omitted) : undefined,
  });
  return `",${fields.slice(1, -1)},"calls":[`;
}

function* nodeTexts(job: Job): Generator<string> {
  const fieldsOf = oncePerNode(job, nodeFields);
  let followsSibling = false;
  for (const pass of passesOf(job)) {
    yield pass.leaving
      ? NODE_END
      : `${followsSibling ? ',' : ''}${NODE_START}${pass.frame.entered}${fieldsOf(pass)}`;
    followsSibling = pass.leaving;
  }
}

export const json: Format = {
  extension: 'json',
  mediaType: 'application/json',
  options: ['call', 'levels'],
  plan(job) {
    const { ending } = job.run.trace;
    const source = savedSource(job.run.trace.source);
    const about = JSON.stringify({ format: TREE_MARK, version: TREE_VERSION, source, ending });
    const head = `${about.slice(0, -1)},"root":`;
    const tail = '}\n';
    if (job.frame.call.body.length === 0) return wholeText(`${head}null${tail}`);
    const frameBytes = NODE_START.length + typicalDigits(job.frame).step + NODE_END.length;
    const bytes = sumOver(
      job,
      (call, level) => frameBytes + utf8Length(nodeFields(job, call, level)),
    );
    return {
      bytes: utf8Length(head + tail) + Number(bytes),
      exact: false,
      chunks: () => chunked(head, nodeTexts(job), (node) => node, tail),
    };
  },
};
