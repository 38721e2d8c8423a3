package impera.probing;

import static impera.bytecode.Opcodes.GETSTATIC;
import static impera.bytecode.Opcodes.POP;

import impera.bytecode.Code;
import impera.bytecode.CodeEditor;
import impera.bytecode.Instruction;
import impera.bytecode.Reference;
import impera.wire.Refusal;
import java.util.function.IntUnaryOperator;

/** The ways in which a program could go round the probes. Each is led back to them, or refused. */
final class Detours {
  private Detours() {}

  static void close(CodeEditor editor, IntUnaryOperator lineOf) {
    Code code = editor.code;
    for (Instruction each : code.instructions) {
      if (each.opcode() != GETSTATIC && !each.isInvocation()) continue;
      Reference used = code.referenceOf(each);
      boolean isDescriptor =
          each.opcode() == GETSTATIC && used.owner().equals("java/io/FileDescriptor");
      if (isDescriptor ? exchangeStream(editor, used, each.following()) : !writesUnseen(used))
        continue;
      throw Refusal.module(
          lineOf.applyAsInt(code.lineAt(each.pc())), used.owner().replace('/', '.'));
    }
  }

  /** `new FileOutputStream(FileDescriptor.out)` is a common way to print UTF-8. */
  private static boolean exchangeStream(CodeEditor editor, Reference descriptor, Instruction use) {
    String made = use.isInvocation() ? editor.code.referenceOf(use).owner() : "";
    String probe =
        switch (made + " " + descriptor.name()) {
          case "java/io/FileInputStream in" -> "standardInput";
          case "java/io/FileOutputStream out" -> "standardOutput";
          case "java/io/FileOutputStream err" -> "standardError";
          default -> null;
        };
    if (probe != null) editor.after(use.pc()).add(POP).call(Probe.named(probe));
    return probe != null;
  }

  private static boolean writesUnseen(Reference method) {
    return switch (method.owner()) {
      case "java/lang/reflect/Field" -> method.name().matches("set(?!Accessible).*");
      case "java/lang/invoke/VarHandle" -> true;
      case "java/util/Formatter" -> method.descriptor().startsWith("(Ljava/lang/Appendable;");
      default -> false;
    };
  }
}
