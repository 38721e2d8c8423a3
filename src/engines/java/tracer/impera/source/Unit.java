package impera.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/**
 * A whole Java file, parsed. The origins of its text are places in the listing: the user's program,
 * with any call as its last line.
 */
record Unit(Text text, Javac.Parse parse, Lines listing) {
  CompilationUnitTree tree() {
    return parse.tree();
  }

  int start(Tree node) {
    return (int) parse.positions().getStartPosition(tree(), node);
  }

  int end(Tree node) {
    return (int) parse.positions().getEndPosition(tree(), node);
  }

  /** The parser makes some nodes up, such as the `new` of an enum's constant. */
  boolean isWritten(Tree node) {
    return start(node) >= 0 && end(node) > start(node);
  }

  String textOf(Tree node) {
    return text.chars.substring(start(node), end(node));
  }

  /** The line of the listing. */
  int lineAt(int at) {
    return listing.lineOf(text.originOf(at));
  }

  /** Where the package line and the imports end. */
  int endOfImports() {
    int end = tree().getPackage() == null ? 0 : end(tree().getPackage());
    for (Tree each : tree().getImports()) end = Math.max(end, end(each));
    return end;
  }

  /** Those at the top level, and then their member classes. */
  List<ClassTree> classes() {
    List<ClassTree> classes = only(ClassTree.class, tree().getTypeDecls());
    for (int at = 0; at < classes.size(); at++) {
      classes.addAll(only(ClassTree.class, classes.get(at).getMembers()));
    }
    return classes;
  }

  static List<MethodTree> methodsOf(ClassTree type) {
    return only(MethodTree.class, type.getMembers());
  }

  static <T> List<T> only(Class<T> kind, List<? extends Tree> nodes) {
    return new ArrayList<>(nodes.stream().filter(kind::isInstance).map(kind::cast).toList());
  }
}
