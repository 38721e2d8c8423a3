package impera.probing;

import impera.bytecode.Code;
import impera.bytecode.Member;
import impera.source.Layout;
import impera.source.Owner;
import impera.source.Place;
import impera.source.Program;
import impera.source.Site;

/** How a method's calls are shown: `fib`, `Tree.insert`, the constructor `Node`, `<lambda>`. */
record Title(String name, Site header, int parameters, boolean showsThis, boolean isMethodOfThis) {
  /** Null for a method that no one wrote, such as a record's accessor. That has no frame. */
  static Title of(Code code, Program program) {
    Member method = code.method;
    if (code.lines.isEmpty()) return null;
    Layout layout = program.layout();
    Owner owner = layout.placeOf(code.lines.firstEntry().getValue()).owner();
    if (owner == null) return null;
    boolean showsThis = !owner.className().equals(program.hiddenClass());
    boolean isConstructor = method.reference.isConstructor();
    if (method.isSynthetic()) {
      if (owner.kind() != Owner.Kind.LAMBDA || !method.name().startsWith("lambda$")) return null;
      return new Title(owner.name(), layout.headerOf(owner), owner.parameters(), showsThis, false);
    }
    if (owner.kind() == Owner.Kind.METHOD && owner.name().equals(method.name())) {
      boolean isOfThis = showsThis && !method.isStatic() && !isConstructor;
      String name = isOfThis ? owner.className() + "." + method.name() : method.name();
      if (isConstructor) name = owner.className();
      return new Title(name, layout.headerOf(owner), owner.parameters(), showsThis, isOfThis);
    }
    return ofInitialisers(code, layout);
  }

  /** For a class's static initialisers, or the constructor that it has if it declares none. */
  private static Title ofInitialisers(Code code, Layout layout) {
    boolean isStatic = code.method.name().equals("<clinit>");
    if (isStatic ? code.method.owner.isEnum() : !code.method.reference.isConstructor()) return null;
    // The first line of a constructor is that of its implied `super()`.
    for (int line : code.lines.tailMap(isStatic ? 0 : 1).values()) {
      Place place = layout.placeOf(line);
      Owner owner = place.owner();
      if (place.role() != Place.Role.STATEMENT || owner.kind() != Owner.Kind.CLASS) continue;
      String name = isStatic ? "<static " + owner.className() + ">" : owner.className();
      return new Title(name, layout.headerOf(owner), 0, true, false);
    }
    return null;
  }
}
