package impera.probing;

import static impera.probing.Probe.named;

import impera.bytecode.Code;
import impera.bytecode.CodeEditor;
import impera.bytecode.Instruction;
import impera.bytecode.Opcodes;
import impera.run.Point;
import impera.run.Tables;
import impera.source.Layout;
import impera.source.Owner;
import impera.source.Place;
import impera.source.Site;
import java.util.BitSet;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Puts a probe wherever a line may begin to run, and where an exception is caught. */
record LineProbes(Layout layout, Tables tables) {
  /** For the code from the pc `from` on. `scopes` gives the variables in scope at a pc. */
  void addTo(CodeEditor editor, int from, IntFunction<BitSet> scopes) {
    Code code = editor.code;
    BitSet loopHeads = new BitSet();
    for (Instruction each : code.instructions) {
      if (isLoopEnd(each)) loopHeads.set(each.target());
    }
    NavigableMap<Integer, Site> sites = new TreeMap<>();
    for (Instruction instruction : code.instructions) {
      int pc = instruction.pc();
      if (pc < from || !code.lines.containsKey(pc) && !loopHeads.get(pc)) continue;
      Place place = layout.placeOf(code.lineAt(pc));
      if (!isStep(place, instruction, sites.isEmpty())) continue;
      sites.put(pc, place.site());
      int point = Tables.add(tables.points, new Point(place.site(), scopes.apply(pc)));
      editor.before(pc).push(point).call(named("line"));
    }
    for (Instruction each : code.instructions) {
      if (!isLoopEnd(each)) continue;
      var inLoop = sites.subMap(each.target(), true, each.pc(), true).values();
      boolean isOneSite = inLoop.stream().allMatch(site -> site == inLoop.iterator().next());
      if (isOneSite) editor.before(each.pc()).call(named("lap"));
    }
  }

  /** These go first, so that the line that failed gets its step with what it had done. */
  static void addToHandlers(CodeEditor editor) {
    Instruction delegation = editor.code.delegation();
    for (int pc :
        editor.code.handlers.stream().mapToInt(Code.Handler::entry).distinct().toArray()) {
      boolean isUnguarded = delegation != null && pc < delegation.pc();
      editor.before(pc).add(Opcodes.DUP).push(isUnguarded ? 1 : 0).call(named("caught"));
    }
  }

  private static boolean isLoopEnd(Instruction instruction) {
    return instruction.isJump() && instruction.target() <= instruction.pc();
  }

  /**
   * A jump from the end of a block is no work of that line's; closing a resource or returning is.
   */
  private static boolean isStep(Place place, Instruction first, boolean isFirst) {
    return switch (place.role()) {
      case STATEMENT -> true;
      case CLOSING_BRACE -> !first.isJump();
      // A record's constructor sets the fields there, after its body.
      case HEADER -> !isFirst && !first.isJump() && place.owner().kind() == Owner.Kind.METHOD;
    };
  }
}
