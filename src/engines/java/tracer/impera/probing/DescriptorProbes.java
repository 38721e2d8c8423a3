package impera.probing;

import static impera.bytecode.Opcodes.GETSTATIC;
import static impera.bytecode.Opcodes.POP;

import impera.bytecode.Code;
import impera.bytecode.CodeEditor;
import impera.bytecode.Instruction;
import impera.wire.Refusal;
import java.util.function.IntUnaryOperator;

/**
 * `new FileOutputStream(FileDescriptor.out)` is a common way to print UTF-8, and goes round
 * `System.out`. Such a stream is exchanged for one that does not; any other use is refused.
 */
final class DescriptorProbes {
  private DescriptorProbes() {}

  static void addTo(CodeEditor editor, IntUnaryOperator lineOf) {
    Code code = editor.code;
    for (Instruction load : code.instructions) {
      if (load.opcode() != GETSTATIC) continue;
      if (!code.referenceOf(load).owner().equals("java/io/FileDescriptor")) continue;
      Instruction use = load.following();
      String made = use.isInvocation() ? code.referenceOf(use).owner() : "";
      String probe =
          switch (made + " " + code.referenceOf(load).name()) {
            case "java/io/FileInputStream in" -> "standardInput";
            case "java/io/FileOutputStream out" -> "standardOutput";
            case "java/io/FileOutputStream err" -> "standardError";
            default ->
                throw Refusal.module(lineOf.applyAsInt(code.lineAt(load.pc())), "FileDescriptor");
          };
      editor.after(use.pc()).add(POP).call(Probe.named(probe));
    }
  }
}
