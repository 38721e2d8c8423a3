package impera;

import impera.probing.ProbedProgram;
import impera.run.Run;
import impera.source.Program;
import impera.wire.Host;
import impera.wire.Refusal;
import java.io.IOException;

/** Compiles one program, puts probes into its classes, and runs it. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Host host = new Host();
    try {
      String listing = host.receive();
      String call = host.receive();
      Program program = Program.compile(listing, call, host.receive());
      ProbedProgram probed = new ProbedProgram(program);
      new Run(host, probed.tables, program.layout().syntax()).toEnd(probed, probed.start);
    } catch (Refusal refusal) {
      host.refuse(refusal);
    }
  }
}
