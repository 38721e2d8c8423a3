package impera.probing;

import static impera.bytecode.Opcodes.*;
import static impera.probing.Probe.named;

import impera.bytecode.Assembler;
import impera.bytecode.Code;
import impera.bytecode.CodeEditor;
import impera.bytecode.Instruction;
import impera.bytecode.MethodReferences;
import impera.bytecode.Reference;
import impera.heap.LibraryMethod;
import impera.run.Tables;
import impera.source.Layout;
import impera.source.Place;
import impera.source.Program;
import java.util.List;

/** Puts probes where an object or a static field may change, and where an item is picked. */
record HeapProbes(Layout layout, Classes classes, Library library, Globals globals, Tables tables) {
  void addTo(CodeEditor editor, MethodReferences references) {
    Instruction delegation = editor.code.delegation();
    for (Instruction instruction : editor.code.instructions) {
      int opcode = instruction.opcode();
      if (instruction.storedItemType() != null) storeItem(editor, instruction);
      else if (opcode == PUTFIELD) storeField(editor, instruction, delegation);
      else if (opcode == PUTSTATIC) storeGlobal(editor, instruction);
      else if (opcode == INVOKEDYNAMIC) references.redirect(editor, instruction, library::matters);
      else if (instruction.isInvocation()) invoke(editor, instruction);
    }
  }

  private void storeItem(CodeEditor editor, Instruction store) {
    Assembler before = editor.before(store.pc());
    Probe.Spill value = new Probe.Spill(editor, before, List.of(store.storedItemType()));
    before.add(DUP2).call(named("storeItem"));
    value.restore();
  }

  private void storeField(CodeEditor editor, Instruction store, Instruction delegation) {
    Reference field = editor.code.referenceOf(store);
    // An object cannot be handed to anything before its `super(…)`.
    boolean isEarly = delegation != null && store.pc() < delegation.pc();
    if (isEarly && field.owner().equals(editor.code.method.owner.name)) return;
    Assembler before = editor.before(store.pc());
    Probe.Spill value = new Probe.Spill(editor, before, List.of(field.descriptor()));
    before.add(DUP).call(named("storeField"));
    value.restore();
  }

  private void storeGlobal(CodeEditor editor, Instruction store) {
    Reference field = editor.code.referenceOf(store);
    int number = globals.numberOf(field);
    if (number < 0) return;
    // Only afterwards is it stored: the class may have to be initialised first.
    editor.before(store.pc()).duplicate(field.descriptor());
    editor.after(store.pc()).box(field.descriptor()).push(number).call(named("global"));
  }

  private void invoke(CodeEditor editor, Instruction call) {
    Reference method = editor.code.referenceOf(call);
    int pc = call.pc();
    if (method.owner().endsWith(Program.MARKER)) {
      pickItem(editor, call);
    } else if (!library.has(method)) {
      return;
    } else if (library.isExit(method)) {
      editor.before(pc).call(named("exit"));
    } else if (library.isThreadStart(method)) {
      editor.before(pc).add(DUP).call(named("handOver"));
      editor.after(pc).call(named("awaitThread"));
    } else {
      boolean hasReceiver = call.opcode() != INVOKESTATIC;
      if (hasReceiver) pickKey(editor, pc, method);
      LibraryMethod described = library.describe(method, hasReceiver);
      if (described == null) return;
      lend(editor, pc, method, hasReceiver, Tables.add(tables.methods, described));
    }
  }

  private void pickItem(CodeEditor editor, Instruction marker) {
    Assembler code = editor.insteadOf(marker.pc());
    // For `++` on a boxed item, javac puts array and index in variables, one after the other.
    if (marker.following().assignedSlot() >= 0) code.add(POP);
    // array, index, subscript → array, index, subscript, array, index → array, index
    else code.add(DUP_X2, POP, DUP2_X1).call(named("pickItem"));
  }

  private void pickKey(CodeEditor editor, int pc, Reference method) {
    Code code = editor.code;
    if (code.lines.isEmpty() || !classes.isListed(code.method)) return;
    Place.Pick pick = layout.placeOf(code.lineAt(pc)).pick();
    if (pick == null || !pick.method().equals(method.name())) return;
    Assembler before = editor.before(pc);
    Probe.Spill arguments = new Probe.Spill(editor, before, method.parameters());
    before.add(DUP);
    if (!pick.isSlice()) arguments.loadAsObject(0);
    before.push(pick.subscript()).call(named(pick.isSlice() ? "pickSlice" : "pickKey"));
    arguments.restore();
  }

  /** The receiver stays on the stack, so that a NullPointerException still names it. */
  private void lend(CodeEditor editor, int pc, Reference method, boolean hasReceiver, int number) {
    Assembler before = editor.before(pc);
    List<String> types = method.parameters();
    Probe.Spill arguments = new Probe.Spill(editor, before, types);
    if (hasReceiver) before.add(DUP).call(named("operand"));
    for (int at = 0; at < types.size(); at++) arguments.loadAsObject(at).call(named("operand"));
    before.push(number).call(named("lend"));
    arguments.restore();
    boolean givesObject = method.result().length() > 1;
    editor.after(pc).add(givesObject ? DUP : ACONST_NULL).push(number).call(named("takeBack"));
  }
}
