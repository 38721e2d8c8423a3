package impera.bytecode;

import static impera.bytecode.Opcodes.*;

import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;

/** The bytes of a method's code from `pc` up to `next`. */
public record Instruction(ByteBuffer code, int pc, int opcode, int next) {
  static Instruction at(ByteBuffer code, int pc) {
    int opcode = Byte.toUnsignedInt(code.get(pc));
    int table = tableAfter(pc);
    int next =
        switch (opcode) {
          case TABLESWITCH -> table + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
          case LOOKUPSWITCH -> table + 8 + 8 * code.getInt(table + 4);
          case WIDE -> pc + (code.get(pc + 1) == (byte) IINC ? 6 : 4);
          default -> pc + lengthOf(opcode);
        };
    return new Instruction(code, pc, opcode, next);
  }

  /** A switch's table starts at a multiple of four. */
  private static int tableAfter(int pc) {
    return (pc + 4) & ~3;
  }

  public Instruction following() {
    return at(code, next);
  }

  /** The number of the constant that it names. */
  public int constant() {
    return code.getChar(pc + 1);
  }

  public boolean isReturn() {
    return opcode >= IRETURN && opcode <= RETURN;
  }

  public boolean isInvocation() {
    return opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE;
  }

  public boolean isJump() {
    return opcode >= IFEQ && opcode <= GOTO || opcode >= IFNULL && opcode <= GOTO_W;
  }

  /** Where a jump leads. */
  public int target() {
    return pc + (opcode == GOTO_W ? code.getInt(pc + 1) : code.getShort(pc + 1));
  }

  /** The slot of the local that it assigns, or -1. */
  public int assignedSlot() {
    if (opcode >= ISTORE_0 && opcode <= ASTORE_3) return (opcode - ISTORE_0) % 4;
    int operation = opcode == WIDE ? Byte.toUnsignedInt(code.get(pc + 1)) : opcode;
    if (operation != IINC && (operation < ISTORE || operation > ASTORE)) return -1;
    return opcode == WIDE ? code.getChar(pc + 2) : Byte.toUnsignedInt(code.get(pc + 1));
  }

  /** The type that it stores in an array, as the operand stack has it, or null. */
  public String storedItemType() {
    if (opcode < IASTORE || opcode > SASTORE) return null;
    return String.valueOf("IJFDLIII".charAt(opcode - IASTORE));
  }

  private boolean isSwitch() {
    return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
  }

  int lengthAt(int newPc) {
    return isSwitch() ? tableAfter(newPc) - newPc + next - tableAfter(pc) : next - pc;
  }

  /** Writes it at the end of new code, in which every old place has `moved`. */
  void write(Bytes out, IntUnaryOperator moved) {
    int newPc = out.size();
    if (isSwitch()) {
      out.u1(opcode).all(new byte[tableAfter(newPc) - newPc - 1]);
      for (int word = 0, at = tableAfter(pc); at < next; word++, at += 4) {
        boolean isOffset = word == 0 || word > 2 && (opcode == TABLESWITCH || word % 2 == 1);
        out.u4(isOffset ? moved.applyAsInt(pc + code.getInt(at)) - newPc : code.getInt(at));
      }
    } else if (isJump()) {
      int offset = moved.applyAsInt(target()) - newPc;
      if (opcode == GOTO_W) out.u1(opcode).u4(offset);
      else if (offset == (short) offset) out.u1(opcode).u2(offset);
      else throw new CodeEditor.TooLarge();
    } else {
      out.write(code.array(), pc, next - pc);
    }
  }
}
