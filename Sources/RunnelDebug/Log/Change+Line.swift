import Runnel
import RunnelReflection

extension Change {
  /// The change as a log shows it: `rows[id: 3].isLiked: false → true`.
  func line(at path: [Place], describing text: (Any) -> String) -> String {
    func describe(_ part: Any?) -> String {
      guard let part else { return "nothing" }
      // Reflection leaves every part closed.
      guard case .closed(let value) = Outline(part: part) else { return "…" }
      let text = text(value)
      return text.dropFirst(200).isEmpty ? text : text.prefix(199) + "…"
    }
    func describe(rows: [Any]) -> String {
      let rest = rows.count > 3 ? ["and \(rows.count - 3) more"] : []
      return "[\((rows.prefix(3).map(describe) + rest).joined(separator: ", "))]"
    }

    let name = String(path.reduce("") { $0 + $1.text(describing: text) }.drop { $0 == "." })
    guard case .splice(let splice) = place else {
      return "\(name.isEmpty ? "self" : name): \(describe(old)) → \(describe(new))"
    }
    return "\(name): \(describe(rows: splice.removed)) → \(describe(rows: splice.inserted))"
  }
}

extension Change.Place {
  fileprivate func text(describing text: (Any) -> String) -> String {
    switch self {
    case .whole: ""
    case .field(let name): name.hasPrefix(".") ? name : ".\(name)"
    case .key(let key): "[\(text(key))]"
    case .row(_, let id?) where !(id.base is RouteID): "[id: \(text(id.base))]"
    case .row(let position, _): "[\(position)]"
    case .splice(let splice): "[\(splice.position..<splice.position + splice.removed.count)]"
    }
  }
}
