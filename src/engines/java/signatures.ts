import type { Signature } from '../signature';
import { callOf, callOnNew, readSignatures, type MemberCall } from '../typed-signatures';

const memberCall: MemberCall = (member, owner) => {
  if (/\bstatic\b/.test(member.lead))
    return callOf(`${owner.name}.${member.name}`, member.parameters);
  return owner.keyword === 'class' ? callOnNew(`new ${owner.name}`, member, owner) : undefined;
};

export const signaturesIn = (code: string): Signature[] => readSignatures(code, memberCall);
