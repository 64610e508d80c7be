import Runnel
import RunnelCoding
import RunnelReflection

/// Opens values by their `Encodable` conformances, so that they can be decoded again.
struct CodingLens: OutlineLens {
  struct CantEncode: Error {}

  func open(_ value: Any, depth: Int) throws -> Outline {
    guard depth < RecordingFormat.depthLimit else { throw CantEncode() }
    if let scalar = Outline(scalar: value) { return scalar }
    if let rows = value as? any Rows { return .rows(rows) }
    if value is any SecretWrapper { return .secret(nil) }
    if type(of: value) is any UnsavedWrapper.Type, let unsaved = value as? any UnsavedWrapper {
      let isEncodable = type(of: unsaved).wrappedType is any Encodable.Type
      return isEncodable ? .closed(unsaved.storedValue) : .leaf(.null)
    }
    guard let value = value as? any Encodable else { throw CantEncode() }

    return try Secrecy.watching { witness in
      // The encoder gets a number in place of each part, so that it goes no deeper.
      var parts: [Outline] = []
      let json = try JSONValueEncoder().encode(value) { part in
        parts.append(witness.sawRead ? .secret(nil) : .closed(part))
        return .integer(Int64(parts.count - 1))
      }
      return outline(of: json, parts: parts)
    }
  }

  func members(of old: any AnySet, _ new: any AnySet) -> [Change]? {
    let (old, new) = (old.rows, new.rows)
    return new.stretches(since: old)?.flatMap { rows(old, $0.old, new, $0.new) }
  }

  private func outline(of json: JSONValue, parts: [Outline]) -> Outline {
    switch json {
    case .integer(let number):
      parts[Int(number)]
    case .array(let elements):
      .rows(elements.map { outline(of: $0, parts: parts) })
    case .object(let members):
      .dictionary(
        members.sorted { $0.key < $1.key }.map { ($0.key, outline(of: $0.value, parts: parts)) })
    default:
      .leaf(json)
    }
  }
}
