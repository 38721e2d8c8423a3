package impera.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A method's instructions, with the tables that `javac -g` writes about them (JVMS 4.7.3). */
public final class Code {
  /** An exception from `start` up to `end` goes to `entry`. */
  public record Handler(int start, int end, int entry, int caughtType) {}

  /** A stretch of code in which a variable is in scope, and certainly has a value. */
  public record Local(int start, int end, String name, String type, int slot) {
    public boolean covers(int pc) {
      return start <= pc && pc < end;
    }
  }

  public final Member method;
  public final List<Instruction> instructions = new ArrayList<>();
  public final List<Handler> handlers = new ArrayList<>();
  public final List<Local> locals = new ArrayList<>();

  /** By the pc at which each begins. */
  public final NavigableMap<Integer, Integer> lines = new TreeMap<>();

  /** Slots from this one on are free. */
  public final int slots;

  final int stackSize;
  final int length;
  final Attributes attributes;

  public Code(Member method) {
    this.method = method;
    ConstantPool pool = method.owner.pool;
    ByteBuffer in = method.attributes.get("Code");
    stackSize = Bytes.u2(in);
    slots = Bytes.u2(in);
    length = in.getInt();
    ByteBuffer code = ByteBuffer.wrap(Bytes.take(in, length));
    for (int pc = 0; pc < length; pc = instructions.get(instructions.size() - 1).next()) {
      instructions.add(Instruction.at(code, pc));
    }
    for (int left = Bytes.u2(in); left > 0; left--) {
      handlers.add(new Handler(Bytes.u2(in), Bytes.u2(in), Bytes.u2(in), Bytes.u2(in)));
    }
    attributes = Attributes.read(in, pool);
    in = attributes.get("LineNumberTable");
    for (int left = Bytes.u2(in); left > 0; left--) lines.put(Bytes.u2(in), Bytes.u2(in));
    in = attributes.get("LocalVariableTable");
    for (int left = Bytes.u2(in); left > 0; left--) {
      int start = Bytes.u2(in);
      int end = start + Bytes.u2(in);
      String name = pool.text(Bytes.u2(in));
      locals.add(new Local(start, end, name, pool.text(Bytes.u2(in)), Bytes.u2(in)));
    }
  }

  /** 0 if the code has no lines. */
  public int lineAt(int pc) {
    var entry = lines.floorEntry(pc);
    return entry == null ? 0 : entry.getValue();
  }

  public Reference referenceOf(Instruction instruction) {
    return method.owner.pool.reference(instruction.constant());
  }

  /** A constructor's `super(…)` or `this(…)`, before which its object cannot be used; or null. */
  public Instruction delegation() {
    if (!method.reference.isConstructor()) return null;
    int unfinished = 0;
    for (Instruction instruction : instructions) {
      if (instruction.opcode() == Opcodes.NEW) unfinished++;
      boolean constructs = instruction.isInvocation() && referenceOf(instruction).isConstructor();
      if (constructs && unfinished-- == 0) return instruction;
    }
    return null;
  }
}
