import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;
import java.util.stream.Stream;

/** The JVM that the witness debugs. It runs the program in each folder that it reads on a line. */
final class Subject {
  private static final ByteArrayOutputStream OUTPUT = new ByteArrayOutputStream();
  private static PrintStream moments;

  public static void main(String[] arguments) throws Exception {
    System.setOut(new PrintStream(OUTPUT, true, UTF_8));
    for (Scanner folders = new Scanner(System.in); folders.hasNextLine(); ) {
      Path folder = Path.of(folders.nextLine());
      System.setIn(new ByteArrayInputStream(Files.readAllBytes(folder.resolve("input"))));
      moments = new PrintStream(folder.resolve("moments.jsonl").toFile(), UTF_8);
      Method main = load(folder.resolve("classes"));
      begin();
      try {
        main.invoke(null, (Object) new String[0]);
      } catch (InvocationTargetException uncaught) {
        // The moments show it.
      }
      end();
      moments.close();
    }
  }

  /** Loads every class without initialising it, and gives the `main`. */
  private static Method load(Path classes) throws IOException, ClassNotFoundException {
    ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
    Method main = null;
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = classes.relativize(file).toString().replaceAll("[/\\\\]", ".");
        Class<?> type = Class.forName(name.replaceFirst("\\.class$", ""), false, loader);
        for (Method method : type.getDeclaredMethods()) {
          if (method.getName().equals("main")) main = method;
        }
      }
    }
    main.setAccessible(true);
    return main;
  }

  /** The witness stops in these two. */
  private static void begin() {}

  private static void end() {}

  /** The witness calls this, with a `%s` in the moment for each of the values. */
  static void write(String moment, Object[] values) {
    Snapshot snapshot = new Snapshot();
    String filled = moment.formatted(Arrays.stream(values).map(snapshot::value).toArray());
    String output = Snapshot.scalar(OUTPUT.toString(UTF_8));
    OUTPUT.reset();
    moments.println(
        "{" + filled + ",\"output\":" + output + ",\"objects\":" + snapshot.objects() + "}");
  }
}
