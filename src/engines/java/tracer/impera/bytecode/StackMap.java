package impera.bytecode;

import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;

/**
 * Writes anew the types that the verifier expects at each jump's target (JVMS 4.7.4). Probes leave
 * the stack and the locals as they were, so only the places change.
 */
final class StackMap {
  private static final int ONE_ITEM = 64;
  private static final int ONE_ITEM_EXTENDED = 247;
  private static final int SAME_EXTENDED = 251;
  private static final int FULL = 255;
  private static final int OBJECT = 7;
  private static final int UNINITIALISED = 8;

  private final ByteBuffer in;
  private final IntUnaryOperator movedInstruction;
  private final Bytes frames = new Bytes();
  private int count;
  private int lastPc = -1;

  StackMap(ByteBuffer in, IntUnaryOperator movedTarget, IntUnaryOperator movedInstruction) {
    this.in = in;
    this.movedInstruction = movedInstruction;
    for (int left = Bytes.u2(in), oldPc = -1; left > 0; left--) {
      int kind = Bytes.u1(in);
      boolean isShort = kind < 2 * ONE_ITEM;
      oldPc += 1 + (isShort ? kind % ONE_ITEM : Bytes.u2(in));
      if (isShort) kind = kind < ONE_ITEM ? SAME_EXTENDED : ONE_ITEM_EXTENDED;
      begin(kind, movedTarget.applyAsInt(oldPc));
      if (kind == FULL) {
        copyCountedTypes();
        copyCountedTypes();
      } else {
        copyTypes(kind == ONE_ITEM_EXTENDED ? 1 : kind - SAME_EXTENDED);
      }
    }
  }

  /** For a handler after all other code, which uses no local. */
  void addHandler(int pc, int caughtType) {
    begin(FULL, pc);
    frames.u2(0).u2(1).u1(OBJECT).u2(caughtType);
  }

  Bytes toBytes() {
    return new Bytes().u2(count).all(frames.toByteArray());
  }

  private void begin(int kind, int pc) {
    frames.u1(kind).u2(pc - lastPc - 1);
    lastPc = pc;
    count++;
  }

  private void copyCountedTypes() {
    int types = Bytes.u2(in);
    frames.u2(types);
    copyTypes(types);
  }

  private void copyTypes(int types) {
    for (int left = types; left > 0; left--) {
      int tag = Bytes.u1(in);
      frames.u1(tag);
      if (tag == OBJECT) frames.u2(Bytes.u2(in));
      if (tag == UNINITIALISED) frames.u2(movedInstruction.applyAsInt(Bytes.u2(in)));
    }
  }
}
