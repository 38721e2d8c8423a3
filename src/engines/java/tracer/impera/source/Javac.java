package impera.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's own compiler, working in memory. */
final class Javac {
  /** Its first error, at a character of the text that it was given. */
  record Complaint(int at, String message) {}

  record Parse(CompilationUnitTree tree, SourcePositions positions, Complaint complaint) {}

  /** `siblings` are the classes of other files. */
  record Output(List<byte[]> classes, List<byte[]> siblings, Complaint complaint) {}

  private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xlint:none");

  /** The command `javac` leaves these out of its messages too. */
  private static final String LIBRARY_PACKAGE = "\\bjava(\\.[a-z]+)+\\.(?=[A-Z])";

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);

  Javac() throws IOException {
    // By default it would be the tracer's own.
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
  }

  /** From now on, a class that a text does not declare is looked for under this folder. */
  void lookIn(Path folder) throws IOException {
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of(folder));
  }

  Parse parse(String text, String name) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = task(text, name, files, diagnostics);
    CompilationUnitTree tree = task.parse().iterator().next();
    return new Parse(tree, Trees.instance(task).getSourcePositions(), firstError(diagnostics));
  }

  Output compile(String text, String name) {
    List<byte[]> classes = new ArrayList<>();
    List<byte[]> siblings = new ArrayList<>();
    JavaFileManager memory =
        new ForwardingJavaFileManager<JavaFileManager>(files) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String className, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                  @Override
                  public void close() {
                    (isSibling(source) ? siblings : classes).add(toByteArray());
                  }
                };
              }
            };
          }
        };
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    task(text, name, memory, diagnostics).call();
    return new Output(classes, siblings, firstError(diagnostics));
  }

  private static boolean isSibling(FileObject source) {
    return source != null && source.toUri().getScheme().equals("file");
  }

  private JavacTask task(
      String text,
      String name,
      JavaFileManager manager,
      DiagnosticCollector<JavaFileObject> diagnostics) {
    JavaFileObject source =
        new SimpleJavaFileObject(
            URI.create("memory:/" + name + ".java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
          }

          /** As for `java Main.java`, a public class may have any name. */
          @Override
          public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
          }
        };
    return (JavacTask)
        compiler.getTask(Writer.nullWriter(), manager, diagnostics, OPTIONS, null, List.of(source));
  }

  private static Complaint firstError(DiagnosticCollector<JavaFileObject> diagnostics) {
    for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
      if (each.getKind() != Diagnostic.Kind.ERROR) continue;
      List<String> lines =
          each.getMessage(Locale.ROOT)
              .replaceAll(LIBRARY_PACKAGE, "")
              .lines()
              .map(line -> line.strip().replaceAll(" +", " "))
              .filter(line -> !line.startsWith("location:"))
              .toList();
      String message = String.join("; ", lines).replace(";; ", "; ");
      if (!isSibling(each.getSource())) return new Complaint((int) each.getPosition(), message);
      Path file = Path.of(each.getSource().toUri()).getFileName();
      return new Complaint(0, file + ", line " + each.getLineNumber() + ": " + message);
    }
    return null;
  }
}
