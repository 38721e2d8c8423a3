package impera.bytecode;

import static impera.bytecode.Opcodes.*;

/** Writes instructions that have no jumps. Types are descriptors. */
public final class Assembler {
  final Bytes bytes = new Bytes();
  private final ConstantPool pool;

  Assembler(ConstantPool pool) {
    this.pool = pool;
  }

  /** In slots. */
  public static int sizeOf(String type) {
    return type.equals("J") || type.equals("D") ? 2 : 1;
  }

  /** Loads, stores and returns each come in five kinds, in this order. */
  private static int kindOf(String type) {
    return switch (type.charAt(0)) {
      case 'J' -> 1;
      case 'F' -> 2;
      case 'D' -> 3;
      case 'L', '[' -> 4;
      default -> 0;
    };
  }

  public Assembler add(int... opcodes) {
    for (int opcode : opcodes) bytes.u1(opcode);
    return this;
  }

  public Assembler push(int number) {
    if (number == (short) number) bytes.u1(SIPUSH).u2(number);
    else bytes.u1(LDC_W).u2(pool.addInteger(number));
    return this;
  }

  public Assembler duplicate(String type) {
    return add(sizeOf(type) == 2 ? DUP2 : DUP);
  }

  public Assembler load(String type, int slot) {
    return withSlot(ILOAD + kindOf(type), slot);
  }

  public Assembler store(String type, int slot) {
    return withSlot(ISTORE + kindOf(type), slot);
  }

  Assembler giveBack(String type) {
    return add(type.equals("V") ? RETURN : IRETURN + kindOf(type));
  }

  /** Makes an object of the value on top of the stack. */
  public Assembler box(String type) {
    String box =
        switch (type) {
          case "Z" -> "java/lang/Boolean";
          case "C" -> "java/lang/Character";
          case "B" -> "java/lang/Byte";
          case "S" -> "java/lang/Short";
          case "I" -> "java/lang/Integer";
          case "J" -> "java/lang/Long";
          case "F" -> "java/lang/Float";
          case "D" -> "java/lang/Double";
          default -> null;
        };
    return box == null ? this : call(new Reference(box, "valueOf", "(" + type + ")L" + box + ";"));
  }

  /** Calls a static method of a class. */
  public Assembler call(Reference method) {
    bytes.u1(INVOKESTATIC).u2(pool.addMethod(method, false));
    return this;
  }

  private Assembler withSlot(int opcode, int slot) {
    if (slot < 256) bytes.u1(opcode).u1(slot);
    else bytes.u1(WIDE).u1(opcode).u2(slot);
    return this;
  }
}
