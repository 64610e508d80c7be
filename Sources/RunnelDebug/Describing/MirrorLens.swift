import Runnel
import RunnelCoding
import RunnelReflection

/// Opens values by reflection, for people to read. It learns the secrets that it comes across.
final class MirrorLens: OutlineLens {
  let secrets = Secrets()
  private let setOrder = SetOrder()
  private var kinds: [ObjectIdentifier: Kind] = [:]

  private enum Kind {
    case scalar, rows, secret, composite
    /// A date or a URL reads better whole.
    case described

    init(_ type: Any.Type) {
      let isLibrary = Library(of: type).map { $0 != .system } ?? false
      if JSONValue.isScalar(type) {
        self = .scalar
      } else if type is any Rows.Type {
        self = .rows
      } else if type is any SecretWrapper.Type {
        self = .secret
      } else if isLibrary, type is any CustomStringConvertible.Type, !(type is any Feature.Type) {
        self = .described
      } else {
        self = .composite
      }
    }
  }

  func open(_ value: Any, depth: Int) -> Outline {
    guard depth < RecordingFormat.depthLimit else { return .leaf("…") }
    let kind = kind(of: type(of: value))
    if kind == .scalar, let scalar = Outline(scalar: value) { return scalar }
    if kind == .rows, let rows = value as? any Rows { return .rows(rows) }
    if kind == .secret, let secret = value as? any SecretWrapper {
      secrets.learn(secret)
      return .secret(secret)
    }
    guard let mirror = Secrecy.unlessRevealing({ Mirror(reflecting: value) }) else {
      return .secret(nil)
    }
    switch mirror.displayStyle {
    case .optional:
      return mirror.children.first.map { .closed($0.value) } ?? .leaf(.null)
    case .dictionary:
      return .dictionary(fields(mirror.children.compactMap(entry)).sorted { $0.name < $1.name })
    case .set:
      let members = mirror.children.map { (name: secrets.text(ofState: $0.value), value: $0.value) }
        .sorted { $0.name < $1.name }
      setOrder.remember(value, names: members.map(\.name))
      return .rows(members.map { Outline.closed($0.value) })
    case .collection:
      return .rows(mirror.children.map { Outline.closed($0.value) })
    case .enum where !mirror.children.isEmpty:
      return .record(mirror.children.map { (".\($0.label ?? "")", .closed($0.value)) })
    case .struct where kind == .composite, .tuple:
      return .record(fields(mirror.shownChildren.enumerated().map(property)))
    default:
      return .text(secrets.text(ofState: value))
    }
  }

  func members(of old: any AnySet, _ new: any AnySet) -> [Change]? {
    setOrder.members(of: old, new, name: secrets.text(ofState:))
  }

  private func kind(of type: Any.Type) -> Kind {
    if let kind = kinds[ObjectIdentifier(type)] { return kind }
    let kind = Kind(type)
    kinds[ObjectIdentifier(type)] = kind
    return kind
  }

  private func property(at position: Int, _ child: Mirror.Child) -> Outline.Field {
    guard let label = child.label, !label.hasPrefix(".") else {
      return ("\(position)", .closed(child.value))
    }
    return (label, .closed(child.value))
  }

  private func entry(_ pair: Mirror.Child) -> Outline.Field? {
    let parts = Mirror(reflecting: pair.value).children.map(\.value)
    guard parts.count == 2 else { return nil }
    return (parts[0] as? String ?? SourceText.of(parts[0]), .closed(parts[1]))
  }

  /// Gives each field a name of its own. Secret keys, for one, all read alike.
  private func fields(_ fields: [Outline.Field]) -> [Outline.Field] {
    var taken = Set<String>(minimumCapacity: fields.count)
    return fields.map { name, value in
      var name = name
      while !taken.insert(name).inserted { name += " \(taken.count)" }
      return (name, value)
    }
  }
}

extension MirrorLens {
  /// What a step changed. The lens learns every secret that the step brought.
  func changesLearningSecrets(in step: Step) throws -> [(path: [Change.Place], change: Change)] {
    if case .start = step.cause { _ = try whole(.closed(step.before), depth: 0) }
    let change = try Comparison.change(from: step.before, to: step.after, through: self)
    let leaves = change?.leaves() ?? []
    for (path, change) in leaves { _ = try newParts(in: change, at: path) }
    return leaves
  }
}
