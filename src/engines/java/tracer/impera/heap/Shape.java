package impera.heap;

import static impera.wire.Json.quote;

import impera.wire.Json;
import java.util.ArrayList;
import java.util.List;

/** What the objects of one class share in the trace. See `Shape` in encoded.ts. */
final class Shape {
  /** In slots: 2 for what holds keys or names besides values. */
  final int width;

  private final List<Object> members = new ArrayList<>();

  Shape(String kind, String type, String open, String close) {
    width = kind.equals("map") || kind.equals("record") ? 2 : 1;
    with("kind", quote(kind)).with("type", quote(type));
    with("open", quote(open)).with("close", quote(close));
    if (width == 2) with("pair", quote("="));
  }

  Shape with(String name, Object json) {
    members.add(name);
    members.add(json);
    return this;
  }

  String json() {
    return Json.object(members.toArray());
  }
}
