package impera.run;

import impera.source.Site;
import java.util.BitSet;

/** A place in the code at which a line begins, with the numbers of the variables in scope there. */
public record Point(Site site, BitSet inScope) {}
