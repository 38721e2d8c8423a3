package impera.bytecode;

import java.util.function.IntUnaryOperator;

/** Puts instructions around those of a method, and mends its jumps and tables. */
public final class CodeEditor {
  /** The method has outgrown what a class file can hold. */
  public static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final int MAX_LENGTH = 65_535;

  /** The most that added code may put on the stack. */
  private static final int ADDED_STACK = 4;

  public final Code code;
  private final ConstantPool pool;
  private final Assembler prologue;
  private final Assembler[] before;
  private final Assembler[] replacement;
  private final Assembler[] after;
  private Assembler lastHandler;
  private int guardedFrom;
  private int slots;

  /**
   * By old pc: where the code that stands before an instruction begins, and where it does itself.
   */
  private final int[] target;

  private final int[] own;

  public CodeEditor(Code code) {
    this.code = code;
    pool = code.method.owner.pool;
    prologue = new Assembler(pool);
    before = new Assembler[code.length];
    replacement = new Assembler[code.length];
    after = new Assembler[code.length];
    target = new int[code.length + 1];
    own = new int[code.length];
    slots = code.slots;
  }

  /** Runs once, even if a loop leads back to the first instruction. */
  public Assembler prologue() {
    return prologue;
  }

  /** Runs however the instruction is reached. */
  public Assembler before(int pc) {
    return part(before, pc);
  }

  public Assembler insteadOf(int pc) {
    return part(replacement, pc);
  }

  public Assembler after(int pc) {
    return part(after, pc);
  }

  /** Runs with any exception that leaves the code from `pc` on, and must throw it again. */
  public Assembler onException(int pc) {
    guardedFrom = pc;
    lastHandler = new Assembler(pool);
    return lastHandler;
  }

  /** Makes room for a value in a slot that the method itself does not use. */
  public void reserve(int slot) {
    slots = Math.max(slots, slot + 2);
  }

  /** Replaces the method's code. Stack traces will name the line that `lineOf` gives for each. */
  public void save(IntUnaryOperator lineOf) {
    layOut();
    Bytes body = instructions();
    Bytes out = new Bytes().u2(code.stackSize + ADDED_STACK).u2(slots);
    out.u4(body.size()).all(body.toByteArray());
    writeHandlers(out);
    Attributes tables = new Attributes();
    tables.put("StackMapTable", stackMap());
    tables.put("LineNumberTable", lines(lineOf));
    tables.put("LocalVariableTable", locals());
    tables.write(out, pool);
    code.method.attributes.put("Code", out);
  }

  private Assembler part(Assembler[] parts, int pc) {
    if (parts[pc] == null) parts[pc] = new Assembler(pool);
    return parts[pc];
  }

  private static int sizeOf(Assembler part) {
    return part == null ? 0 : part.bytes.size();
  }

  private static void write(Bytes out, Assembler part) {
    if (part != null) out.all(part.bytes.toByteArray());
  }

  private void layOut() {
    int end = sizeOf(prologue);
    for (Instruction instruction : code.instructions) {
      int pc = instruction.pc();
      target[pc] = end;
      own[pc] = end + sizeOf(before[pc]);
      int length =
          replacement[pc] == null ? instruction.lengthAt(own[pc]) : sizeOf(replacement[pc]);
      end = own[pc] + length + sizeOf(after[pc]);
    }
    target[code.length] = end;
    if (end + sizeOf(lastHandler) > MAX_LENGTH) throw new TooLarge();
  }

  private Bytes instructions() {
    Bytes out = new Bytes();
    write(out, prologue);
    for (Instruction instruction : code.instructions) {
      int pc = instruction.pc();
      write(out, before[pc]);
      if (replacement[pc] == null) instruction.write(out, old -> target[old]);
      else write(out, replacement[pc]);
      write(out, after[pc]);
    }
    write(out, lastHandler);
    return out;
  }

  private void writeHandlers(Bytes out) {
    out.u2(code.handlers.size() + (lastHandler == null ? 0 : 1));
    for (Code.Handler handler : code.handlers) {
      out.u2(target[handler.start()]).u2(target[handler.end()]);
      out.u2(target[handler.entry()]).u2(handler.caughtType());
    }
    int end = target[code.length];
    if (lastHandler != null) out.u2(target[guardedFrom]).u2(end).u2(end).u2(0);
  }

  private Bytes stackMap() {
    StackMap map =
        new StackMap(code.attributes.get("StackMapTable"), pc -> target[pc], pc -> own[pc]);
    if (lastHandler != null) {
      map.addHandler(target[code.length], pool.addClass("java/lang/Throwable"));
    }
    return map.toBytes();
  }

  private Bytes lines(IntUnaryOperator lineOf) {
    Bytes out = new Bytes().u2(code.lines.size());
    code.lines.forEach((pc, line) -> out.u2(target[pc]).u2(lineOf.applyAsInt(line)));
    return out;
  }

  /** The message of a NullPointerException takes its names from these. */
  private Bytes locals() {
    Bytes out = new Bytes().u2(code.locals.size());
    for (Code.Local local : code.locals) {
      out.u2(target[local.start()]).u2(target[local.end()] - target[local.start()]);
      out.u2(pool.addText(local.name())).u2(pool.addText(local.type())).u2(local.slot());
    }
    return out;
  }
}
