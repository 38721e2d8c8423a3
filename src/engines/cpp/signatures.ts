import type { Signature } from '../signature';
import { callOf, callOnNew, readSignatures, type MemberCall } from '../typed-signatures';

const memberCall: MemberCall = (member, owner) => {
  const usual = owner.keyword === 'class' ? 'private' : 'public';
  const access = owner.before.match(/\b(public|private|protected)(?= ?:)/g)?.at(-1) ?? usual;
  if (access !== 'public') return undefined;
  return owner.keyword === 'namespace' || /\bstatic\b/.test(member.lead)
    ? callOf(`${owner.name}::${member.name}`, member.parameters)
    : callOnNew(owner.name, member, owner);
};

export const signaturesIn = (code: string): Signature[] => readSignatures(code, memberCall);
