package impera.source;

import com.sun.source.tree.*;
import com.sun.source.util.TreePathScanner;
import java.util.Arrays;
import java.util.BitSet;

/** Finds, for each character of a unit, the statement and the declaration that it belongs to. */
final class Outline extends TreePathScanner<Void, Void> {
  /** What to show for a step in some stretch of text: the part from `from` up to `to`. */
  record Mark(Place.Role role, int from, int to) {}

  final Mark[] marks;
  final Owner[] owners;

  /** The places at which a mark or an owner begins or ends. */
  final BitSet borders = new BitSet();

  /** The places at which a statement begins. */
  final BitSet statements = new BitSet();

  private final Unit unit;
  private final String text;
  private String className = "";
  private int endOfLast;

  Outline(Unit unit) {
    this.unit = unit;
    text = unit.text().chars;
    marks = new Mark[text.length() + 1];
    owners = new Owner[text.length() + 1];
    scan(unit.tree(), null);
  }

  /** Outer nodes are painted first, and inner ones over them. */
  private <T> void paint(T[] canvas, int start, int end, T value) {
    if (start < 0 || end <= start) return;
    Arrays.fill(canvas, start, end, value);
    borders.set(start);
    borders.set(end);
  }

  private void mark(Tree node, Place.Role role, int from, int to) {
    if (unit.isWritten(node)) mark(unit.start(node), node, role, from, to);
  }

  private void mark(int start, Tree node, Place.Role role, int from, int to) {
    while (to > from && Character.isWhitespace(text.charAt(to - 1))) to--;
    paint(marks, start, unit.end(node), new Mark(role, from, to));
  }

  private void own(Tree node, Owner.Kind kind, CharSequence name, int parameters, int header) {
    Owner owner = new Owner(kind, className, name.toString(), parameters, header);
    paint(owners, unit.start(node), unit.end(node), owner);
  }

  private int skipSpace(int at) {
    while (Character.isWhitespace(text.charAt(at))) at++;
    return at;
  }

  /** Annotations are no part of a header, since they often have a line of their own. */
  private int headerStart(Tree node, ModifiersTree modifiers) {
    int start = Math.max(0, unit.start(node));
    for (Tree annotation : modifiers.getAnnotations()) {
      if (unit.start(annotation) == start) start = skipSpace(unit.end(annotation));
    }
    return start;
  }

  @Override
  public Void visitClass(ClassTree node, Void nothing) {
    String outer = className;
    className = node.getSimpleName().toString();
    if (getCurrentPath().getParentPath().getLeaf() instanceof NewClassTree creation) {
      className = creation.getIdentifier().toString().replaceAll("<.*|[^<]*\\.", "");
    }
    int header = headerStart(node, node.getModifiers());
    mark(node, Place.Role.HEADER, header, text.indexOf('{', header));
    own(node, Owner.Kind.CLASS, className, 0, header);
    super.visitClass(node, nothing);
    className = outer;
    return null;
  }

  @Override
  public Void visitMethod(MethodTree node, Void nothing) {
    if (node.getBody() == null) return null;
    int header = headerStart(node, node.getModifiers());
    mark(node, Place.Role.HEADER, header, unit.start(node.getBody()));
    own(node, Owner.Kind.METHOD, node.getName(), node.getParameters().size(), header);
    return scan(node.getBody(), nothing);
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree node, Void nothing) {
    Tree body = node.getBody();
    String name = "<lambda>";
    Tree parent = getCurrentPath().getParentPath().getLeaf();
    if (parent instanceof VariableTree variable) name = variable.getName().toString();
    if (parent instanceof AssignmentTree assignment
        && assignment.getVariable() instanceof IdentifierTree variable) {
      name = variable.getName().toString();
    }
    borders.set(unit.start(node));
    own(body, Owner.Kind.LAMBDA, name, node.getParameters().size(), unit.start(node));
    if (body instanceof ExpressionTree) {
      mark(body, Place.Role.STATEMENT, unit.start(body), unit.end(body));
    }
    return scan(body, nothing);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree node, Void nothing) {
    if (!(getCurrentPath().getParentPath().getLeaf() instanceof LambdaExpressionTree)) {
      own(node, Owner.Kind.METHOD_REFERENCE, node.getName(), 0, unit.start(node));
    }
    return super.visitMemberReference(node, nothing);
  }

  @Override
  public Void visitBlock(BlockTree node, Void nothing) {
    int end = unit.end(node);
    paint(marks, end - 1, end, new Mark(Place.Role.CLOSING_BRACE, end - 1, end));
    return super.visitBlock(node, nothing);
  }

  @Override
  public Void visitCatch(CatchTree node, Void nothing) {
    mark(node, Place.Role.STATEMENT, unit.start(node), unit.start(node.getBlock()));
    return scan(node.getBlock(), nothing);
  }

  @Override
  public Void scan(Tree node, Void nothing) {
    if (node instanceof StatementTree && isStep(node, getCurrentPath().getLeaf())) {
      int start = unit.start(node);
      // Each variable of `int a = 1, b = 2;` is a node that starts at `int`.
      if (statements.get(start)) start = skipSpace(endOfLast);
      statements.set(unit.start(node));
      int from =
          node instanceof DoWhileLoopTree loop ? skipSpace(unit.end(loop.getStatement())) : start;
      mark(start, node, Place.Role.STATEMENT, from, endOfHead(node));
      super.scan(node, nothing);
      endOfLast = unit.end(node);
      return null;
    }
    return super.scan(node, nothing);
  }

  private boolean isStep(Tree node, Tree parent) {
    if (node instanceof BlockTree || node instanceof ClassTree) return false;
    if (node instanceof VariableTree variable && variable.getInitializer() == null) return false;
    boolean isInHead = parent instanceof ForLoopTree loop && loop.getStatement() != node;
    return !isInHead && unit.isWritten(node);
  }

  /** Where a statement's own text ends: for one that holds others, before the first of them. */
  private int endOfHead(Tree node) {
    if (node instanceof IfTree choice) return unit.end(choice.getCondition());
    if (node instanceof WhileLoopTree loop) return unit.end(loop.getCondition());
    if (node instanceof SwitchTree choice) return unit.end(choice.getExpression());
    if (node instanceof SynchronizedTree lock) return unit.end(lock.getExpression());
    if (node instanceof ForLoopTree loop) return unit.start(loop.getStatement());
    if (node instanceof EnhancedForLoopTree loop) return unit.start(loop.getStatement());
    if (node instanceof TryTree attempt) return unit.start(attempt.getBlock());
    return unit.end(node);
  }
}
