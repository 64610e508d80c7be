import Runnel

extension Change {
  /// The change as a log shows it: `rows[id: 3].isLiked: false → true`.
  func line(describing text: (Any) -> String) -> String {
    func describe(_ outline: Outline?) -> String {
      switch outline {
      case nil: "nothing"
      case .closed(let value): shortened(text(value))
      // Reflection leaves every part closed.
      default: "…"
      }
    }
    func describe(_ rows: any Rows, _ range: Range<Int>) -> String {
      let rest = range.count > 3 ? ["and \(range.count - 3) more"] : []
      return
        "[\((range.prefix(3).map { describe(rows.row(at: $0)) } + rest).joined(separator: ", "))]"
    }

    let place = String(path.reduce("") { $0 + $1.text(describing: text) }.drop { $0 == "." })
    switch kind {
    case .replace(let old, let new):
      return "\(place.isEmpty ? "self" : place): \(describe(old)) → \(describe(new))"
    case .splice(let old, let oldRange, let new, let newRange):
      let range = newRange.lowerBound..<newRange.lowerBound + oldRange.count
      return "\(place)[\(range)]: \(describe(old, oldRange)) → \(describe(new, newRange))"
    }
  }

  private func shortened(_ text: String) -> String {
    text.dropFirst(200).isEmpty ? text : text.prefix(199) + "…"
  }
}

extension Change.PathPart {
  fileprivate func text(describing text: (Any) -> String) -> String {
    switch self {
    case .field(let name): name.hasPrefix(".") ? name : ".\(name)"
    case .key(let key): "[\(text(key))]"
    case .row(_, let id?) where !(id.base is RouteID): "[id: \(text(id.base))]"
    case .row(let position, _): "[\(position)]"
    }
  }
}
