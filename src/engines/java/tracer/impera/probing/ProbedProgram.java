package impera.probing;

import impera.bytecode.ClassFile;
import impera.bytecode.Code;
import impera.bytecode.CodeEditor;
import impera.bytecode.Member;
import impera.bytecode.MethodReferences;
import impera.run.Run;
import impera.run.Tables;
import impera.source.Layout;
import impera.source.Program;
import impera.source.Site;
import impera.wire.Refusal;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Puts probes into a compiled program, and loads its classes. Since javac never sees a probe, none
 * can change what compiles.
 */
public final class ProbedProgram extends ClassLoader {
  private static final String TAKES_ARGUMENTS = "([Ljava/lang/String;)V";

  public final Tables tables = new Tables();

  /** Null if there is no call and no `main`. */
  public final Run.Start start;

  private final Program program;
  private final Layout layout;
  private final Classes classes;
  private final Member entry;
  private final LineProbes lineProbes;
  private final HeapProbes heapProbes;
  private final Map<String, byte[]> probed = new HashMap<>();

  public ProbedProgram(Program program) {
    super(ProbedProgram.class.getClassLoader());
    this.program = program;
    layout = program.layout();
    classes = new Classes(program);
    entry = entryOf(classes);
    start = entry == null ? null : startAt(entry);
    lineProbes = new LineProbes(layout, tables);
    Globals globals = new Globals(classes, layout, tables);
    heapProbes = new HeapProbes(layout, classes, new Library(classes), globals, tables);
    for (ClassFile file : classes.all()) {
      MethodReferences references = new MethodReferences(file);
      // The list grows by a method for each reference that is redirected.
      for (int at = 0; at < file.methods.size(); at++) {
        if (file.methods.get(at).hasCode()) probe(new Code(file.methods.get(at)), references);
      }
      probed.put(file.name.replace('/', '.'), file.toBytes());
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = probed.get(name);
    if (bytes == null) throw new ClassNotFoundException(name);
    return defineClass(name, bytes, 0, bytes.length);
  }

  /**
   * The call; else the first `main`, with that of a top-level class before that of a nested one.
   */
  private static Member entryOf(Classes classes) {
    return classes.methods().stream()
        .filter(classes::isListed)
        .filter(method -> method.name().equals(Program.CALL) || isMain(method))
        .min(
            Comparator.comparing(ProbedProgram::isMain)
                .thenComparing(method -> !takesArguments(method))
                .thenComparing(method -> method.owner.name.contains("$")))
        .orElse(null);
  }

  private static boolean isMain(Member method) {
    boolean fits = takesArguments(method) || method.reference.descriptor().equals("()V");
    return method.name().equals("main") && fits && (method.isStatic() || canBeMade(method.owner));
  }

  private static boolean canBeMade(ClassFile file) {
    return file.methods.stream()
        .map(each -> each.reference)
        .anyMatch(each -> each.isConstructor() && each.parameters().isEmpty());
  }

  private static boolean takesArguments(Member method) {
    return method.reference.descriptor().equals(TAKES_ARGUMENTS);
  }

  private Run.Start startAt(Member method) {
    Site site = Title.of(new Code(method), program).header();
    return new Run.Start(
        method.owner.name.replace('/', '.'), method.name(), takesArguments(method), site);
  }

  private void probe(Code code, MethodReferences references) {
    CodeEditor editor = new CodeEditor(code);
    boolean isListed = classes.isListed(code.method);
    IntUnaryOperator lineOf = line -> isListed ? layout.placeOf(line).site().line() : line;
    Title title = isListed ? Title.of(code, program) : null;
    if (title != null && isTopLevel(code)) {
      LineProbes.addToHandlers(editor);
      lineProbes.addTo(editor, 0, pc -> new BitSet());
    } else if (title != null) {
      new FrameProbes(editor, title).add(lineProbes, tables);
    }
    heapProbes.addTo(editor, references);
    Detours.close(editor, lineOf);
    try {
      editor.save(lineOf);
    } catch (CodeEditor.TooLarge tooLarge) {
      int line = isListed ? lineOf.applyAsInt(code.lineAt(0)) : 1;
      throw Refusal.syntaxError(line, 1, "code too large to be traced");
    }
  }

  /**
   * The call, and the static initialisers that run first, unless they need a frame for variables.
   */
  private boolean isTopLevel(Code code) {
    Member method = code.method;
    if (entry == null || method.owner != entry.owner) return false;
    return method.name().startsWith(Program.CALL)
        || method.name().equals("<clinit>") && code.locals.isEmpty();
  }
}
