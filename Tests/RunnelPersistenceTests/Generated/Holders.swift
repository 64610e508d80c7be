import RunnelPersistence

/// A type that holds one price, however it codes it.
nonisolated protocol Priced: Codable {
  init(amount: Int)
  var amounts: [Int] { get }
}

/// How a holder reaches its content: through a container, or by calling its conformance.
nonisolated protocol Reach { static var isDirect: Bool { get } }
nonisolated enum ByContainer: Reach { static let isDirect = false }
nonisolated enum Directly: Reach { static let isDirect = true }

nonisolated extension Reach {
  static func write(_ content: some Encodable, to encoder: any Encoder) throws {
    if isDirect { return try content.encode(to: encoder) }
    var container = encoder.singleValueContainer()
    try container.encode(content)
  }

  static func read<Content: Decodable>(from decoder: any Decoder) throws -> Content {
    try isDirect ? Content(from: decoder) : decoder.singleValueContainer().decode(Content.self)
  }
}

/// The hand-written conformances through which a price is reached.
nonisolated enum Holders {
  nonisolated struct Wrapper<Write: Reach, Read: Reach, Content: Priced>: Priced {
    var content: Content
    var amounts: [Int] { content.amounts }

    init(amount: Int) { content = Content(amount: amount) }
    init(from decoder: any Decoder) throws { content = try Read.read(from: decoder) }
    func encode(to encoder: any Encoder) throws { try Write.write(content, to: encoder) }
  }

  /// An enum that writes a "type" key beside its payload's members.
  nonisolated enum Typed<Write: Reach, Read: Reach, Content: Priced>: Priced {
    case other
    case priced(Content)

    private nonisolated enum Key: CodingKey { case type }

    var amounts: [Int] { if case .priced(let content) = self { content.amounts } else { [] } }

    init(amount: Int) { self = .priced(Content(amount: amount)) }

    init(from decoder: any Decoder) throws {
      let type = try decoder.container(keyedBy: Key.self).decode(String.self, forKey: .type)
      self = try type == "priced" ? .priced(Read.read(from: decoder)) : .other
    }

    func encode(to encoder: any Encoder) throws {
      var type = "other"
      if case .priced(let content) = self {
        try Write.write(content, to: encoder)
        type = "priced"
      }
      var container = encoder.container(keyedBy: Key.self)
      try container.encode(type, forKey: .type)
    }
  }

  nonisolated struct Member<Write: Reach, Read: Reach, Content: Priced>: Priced {
    private nonisolated enum Key: CodingKey { case content }

    var content: Content
    var amounts: [Int] { content.amounts }

    init(amount: Int) { content = Content(amount: amount) }

    init(from decoder: any Decoder) throws {
      let container = try decoder.container(keyedBy: Key.self)
      content =
        try Read.isDirect
        ? Content(from: container.superDecoder(forKey: .content))
        : container.decode(Content.self, forKey: .content)
    }

    func encode(to encoder: any Encoder) throws {
      var container = encoder.container(keyedBy: Key.self)
      if Write.isDirect { return try content.encode(to: container.superEncoder(forKey: .content)) }
      try container.encode(content, forKey: .content)
    }
  }

  nonisolated struct Element<Write: Reach, Read: Reach, Content: Priced>: Priced {
    var content: Content
    var amounts: [Int] { content.amounts }

    init(amount: Int) { content = Content(amount: amount) }

    init(from decoder: any Decoder) throws {
      var container = try decoder.unkeyedContainer()
      content =
        try Read.isDirect ? Content(from: container.superDecoder()) : container.decode(Content.self)
    }

    func encode(to encoder: any Encoder) throws {
      var container = encoder.unkeyedContainer()
      if Write.isDirect { return try content.encode(to: container.superEncoder()) }
      try container.encode(content)
    }
  }
}

nonisolated extension Optional: Priced where Wrapped: Priced {
  init(amount: Int) { self = Wrapped(amount: amount) }
  var amounts: [Int] { self?.amounts ?? [] }
}

nonisolated extension Array: Priced where Element: Priced {
  init(amount: Int) { self = [Element(amount: amount)] }
  var amounts: [Int] { flatMap(\.amounts) }
}

/// One holder, chosen at random, that can be put around any type.
nonisolated struct Layer {
  nonisolated enum Kind: CaseIterable { case wrapper, typed, member, element, optional, array }

  let kind: Kind
  let write, read: any Reach.Type

  /// Up to four layers, innermost first, which `JSONEncoder` could code.
  static func random(_ dice: inout Dice) -> [Layer] {
    var canTakeTypeKey = true
    return (0...dice.roll(4)).map { _ in
      let kind = dice.pick(Kind.allCases.filter { canTakeTypeKey || $0 != .typed })
      if kind != .wrapper, kind != .optional { canTakeTypeKey = kind == .member }
      let ways: [any Reach.Type] = [ByContainer.self, Directly.self]
      return Layer(kind: kind, write: dice.pick(ways), read: dice.pick(ways))
    }
  }

  func around(_ content: any Priced.Type) -> any Priced.Type {
    func type<W: Reach, R: Reach, C: Priced>(_: W.Type, _: R.Type, _: C.Type) -> any Priced.Type {
      switch kind {
      case .wrapper: Holders.Wrapper<W, R, C>.self
      case .typed: Holders.Typed<W, R, C>.self
      case .member: Holders.Member<W, R, C>.self
      case .element: Holders.Element<W, R, C>.self
      case .optional: C?.self
      case .array: [C].self
      }
    }
    return type(write, read, content)
  }
}
