package impera.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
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

  record Output(List<byte[]> classes, Complaint complaint) {}

  private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xlint:none");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);

  Javac() throws IOException {
    // By default it would be the tracer's own.
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
  }

  Parse parse(String text, String name) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = task(text, name, files, diagnostics);
    CompilationUnitTree tree = task.parse().iterator().next();
    return new Parse(tree, Trees.instance(task).getSourcePositions(), firstError(diagnostics));
  }

  Output compile(String text, String name) {
    List<ByteArrayOutputStream> classes = new ArrayList<>();
    JavaFileManager memory =
        new ForwardingJavaFileManager<JavaFileManager>(files) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String className, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                classes.add(new ByteArrayOutputStream());
                return classes.get(classes.size() - 1);
              }
            };
          }
        };
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    task(text, name, memory, diagnostics).call();
    List<byte[]> bytes = classes.stream().map(ByteArrayOutputStream::toByteArray).toList();
    return new Output(bytes, firstError(diagnostics));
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
    for (Diagnostic<?> each : diagnostics.getDiagnostics()) {
      if (each.getKind() != Diagnostic.Kind.ERROR) continue;
      List<String> lines =
          each.getMessage(Locale.ROOT)
              .lines()
              .map(line -> line.strip().replaceAll(" +", " "))
              .filter(line -> !line.startsWith("location:"))
              .toList();
      return new Complaint((int) each.getPosition(), String.join("; ", lines));
    }
    return null;
  }
}
