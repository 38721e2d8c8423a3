package impera.probing;

import static impera.bytecode.Opcodes.ATHROW;
import static impera.bytecode.Opcodes.DUP;
import static impera.probing.Probe.named;

import impera.bytecode.Assembler;
import impera.bytecode.Code;
import impera.bytecode.Code.Local;
import impera.bytecode.CodeEditor;
import impera.bytecode.Instruction;
import impera.run.Routine;
import impera.run.Tables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Gives one method a frame: probes where it begins and ends, at its lines and for its variables.
 */
final class FrameProbes {
  private static final String THIS = "this";

  private final CodeEditor editor;
  private final Code code;
  private final Title title;
  private final Instruction delegation;
  private final List<Local> locals;

  /** A variable's number is its place here. */
  private final List<String> names = new ArrayList<>();

  FrameProbes(CodeEditor editor, Title title) {
    this.editor = editor;
    this.title = title;
    code = editor.code;
    delegation = code.delegation();
    locals =
        code.locals.stream()
            .filter(this::isShown)
            .sorted(Comparator.comparingInt(Local::start).thenComparingInt(Local::slot))
            .toList();
  }

  /** The compiler's own variables have a `$` in their names. */
  private boolean isShown(Local local) {
    return local.name().equals(THIS) ? title.showsThis() : !local.name().contains("$");
  }

  void add(LineProbes lines, Tables tables) {
    boolean isLate = delegation != null && delegatesQuietly();
    int start = isLate ? delegation.next() : 0;
    enter(isLate ? editor.after(delegation.pc()) : editor.prologue(), isLate, tables);
    if (delegation != null && !isLate) delegate();
    LineProbes.addToHandlers(editor);
    followVariables(start);
    lines.addTo(editor, start, this::inScope);
    code.instructions.stream().filter(Instruction::isReturn).forEach(this::leave);
    int guarded = delegation == null ? 0 : delegation.next();
    editor.onException(guarded).add(DUP).call(named("leaveBy")).add(ATHROW);
  }

  /** Then nothing can be seen before `super()` returns, and the frame can start with its `this`. */
  private boolean delegatesQuietly() {
    return code.referenceOf(delegation).owner().matches("java/lang/(Object|Record|Enum)")
        && code.instructions.stream()
            .noneMatch(
                each -> each.pc() < delegation.pc() && (each.isInvocation() || each.isJump()));
  }

  private void enter(Assembler entry, boolean isLate, Tables tables) {
    for (Local local : locals) {
      boolean isUnmade = local.name().equals(THIS) && delegation != null && !isLate;
      if (local.start() > 0 || isUnmade) continue;
      names.add(local.name());
      load(entry, local).call(named("operand"));
    }
    int firstArgument = Math.max(names.contains(THIS) ? 1 : 0, names.size() - title.parameters());
    for (Local local : locals) {
      if (!names.contains(local.name())) names.add(local.name());
    }
    Routine routine =
        new Routine(title.name(), title.header(), names, firstArgument, title.isMethodOfThis());
    entry.push(Tables.add(tables.routines, routine)).call(named("enter"));
  }

  private void delegate() {
    editor.prologue().call(named("delegate"));
    Assembler after = editor.after(delegation.pc()).call(named("delegated"));
    if (names.contains(THIS)) report(after, locals.get(0));
  }

  /** A variable is read where it comes to have a value for certain, and after each assignment. */
  private void followVariables(int start) {
    for (Local local : locals) {
      boolean isReached = local.start() > start && local.end() > local.start();
      if (isReached) report(editor.before(local.start()), local);
    }
    for (Instruction store : code.instructions) {
      for (Local local : store.assignedSlot() < 0 ? List.<Local>of() : locals) {
        if (local.slot() == store.assignedSlot() && local.covers(store.pc())) {
          report(editor.after(store.pc()), local);
        }
      }
    }
  }

  private void leave(Instruction exit) {
    String type = code.method.reference.result();
    Assembler before = editor.before(exit.pc());
    if (type.equals("V")) before.call(named("leave"));
    else before.duplicate(type).box(type).call(named("leaveWith"));
  }

  private BitSet inScope(int pc) {
    BitSet numbers = new BitSet();
    for (Local local : locals) {
      if (local.covers(pc)) numbers.set(names.indexOf(local.name()));
    }
    return numbers;
  }

  private void report(Assembler at, Local local) {
    load(at, local).push(names.indexOf(local.name())).call(named("local"));
  }

  private static Assembler load(Assembler at, Local local) {
    return at.load(local.type(), local.slot()).box(local.type());
  }
}
