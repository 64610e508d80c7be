import Runnel
import RunnelReflection

/// The places where two values differ, each named by its property path.
struct Diff {
  private typealias Line = (path: String, old: String, new: String)

  private let change: Change?
  private let veil: Veil

  init(from old: Any, to new: Any, hiding veil: Veil = Veil()) {
    (change, self.veil) = (Self.change(from: old, to: new, isQuick: false), veil)
  }

  /// Whether two values are equal, with no difference that an `==` of ids would hide.
  static func areSame<Value: Equatable>(_ old: Value, _ new: Value) -> Bool {
    old == new && findsNothing(from: old, to: new)
  }

  /// Whether a diff would be empty. It doesn't walk a long list to say where it differs.
  static func findsNothing(from old: Any, to new: Any) -> Bool {
    change(from: old, to: new, isQuick: true) == nil
  }

  private static func change(from old: Any, to new: Any, isQuick: Bool) -> Change? {
    // This lens never throws.
    try? Comparison.change(
      from: old, to: new, through: TestLens(isQuick: isQuick), equality: .believed,
      stopsAtFirst: isQuick)
  }

  /// The number of differences.
  var count: Int { change?.leaves().count ?? 0 }

  /// The differences as changes over time.
  var changes: [String] { lines.map { "\($0.path): \($0.old) → \($0.new)" } }

  /// The differences as failures, where the old value is what was expected.
  var surprises: [String] { lines.map { "\($0.path): expected \($0.old), got \($0.new)" } }

  private var lines: [Line] { change.map { lines(of: $0, at: "") } ?? [] }

  private func lines(of change: Change, at path: String) -> [Line] {
    guard change.inside.isEmpty else {
      var parts = change.inside.map { (name: name(of: $0.place), change: $0) }
      if case .key = change.inside[0].place {
        parts.sort { $0.name.dropLast() < $1.name.dropLast() }
      }
      return parts.flatMap { lines(of: $0.change, at: path + $0.name) }
    }
    let path = path.isEmpty ? "self" : String(path.drop { $0 == "." })
    var (old, new) = (change.old, change.new)
    if case .splice(let ids) = change.place { (old, new) = (ids.removed, ids.inserted) }
    let texts = (old: old.map(veil.short) ?? "nothing", new: new.map(veil.short) ?? "nothing")
    guard texts.old == texts.new, let old, let new else { return [(path, texts.old, texts.new)] }
    return [excerpts(SourceText.of(old, hiding: veil), SourceText.of(new, hiding: veil), at: path)]
  }

  private func name(of place: Change.Place) -> String {
    switch place {
    case .whole: ""
    case .field(let name): ".\(name)"
    case .key(let key): "[\(veil.short(key))]"
    case .row(_, let id?): "[id: \(veil.short(id.base))]"
    case .row(let position, nil): "[\(position)]"
    case .splice(let ids): ".ids[\(ids.position)...]"
    }
  }

  /// The parts of two long texts where they first differ.
  private func excerpts(_ old: String, _ new: String, at path: String) -> Line {
    guard old != new else { return (path, old, new + ", which its == calls different") }
    let skipped = max(zip(old, new).prefix { $0 == $1 }.count - 30, 0)
    return (path, "…" + old.dropFirst(skipped).prefix(80), "…" + new.dropFirst(skipped).prefix(80))
  }
}
