import Foundation
import Runnel
import RunnelResources

/// Every type that can cross, and names that Kotlin reserves. A comment may hold /* and */.
public struct Everything: Equatable {
  public var bool: Bool = false
  public var int: Int = 0
  public var int8: Int8 = 0
  public var int16: Int16 = 0
  public var int32: Int32 = 0
  public var int64: Int64 = 0
  public var uint: UInt = 0
  public var uint8: UInt8 = 0
  public var uint16: UInt16 = 0
  public var uint32: UInt32 = 0
  public var uint64: UInt64 = 0
  public var float: Float = 0
  public var double: Double = 0
  public var string: String = ""
  public var bytes: [UInt8] = []
  public var data: Data = Data()
  public var duration: Duration = .zero
  public var date: Date = Date(timeIntervalSince1970: 0)
  public var url: URL?
  public var uuid: UUID?
  public var routeID: RouteID?
  public var optional: String?
  public var array: [Int?] = []
  public var set: Set<String> = []
  public var dictionary: [String: [Int]] = [:]
  public var list: IdentifiedList<Item> = []
  public var stack: RouteStack<Mood> = []
  public var alert: AlertState<Mood>?
  public var text: LocalizedText = ""
  public var color: NamedColor?
  public var image: NamedImage?
  public var font: NamedFont = NamedFont(rawValue: "Inter")
  public var mood: Mood = .calm
  public var tree: Tree = .leaf
  public var box: Box<String> = Box(content: nil)
  public var load: Load<Int> = .idle
  public var empty: Empty = Empty()
  public var clash: Clash = .string("")
  public var `in`: Int = 0
  public var object: Int = 0
  public var reader: Int = 0

  public init() {}

  public enum Mood: Equatable { case calm, veryCross }

  public struct Item: Identifiable, Equatable {
    public let id: Int
    public var name: String

    public init(id: Int, name: String) {
      self.id = id
      self.name = name
    }
  }

  public struct Empty: Equatable {
    public init() {}
  }
}

public indirect enum Tree: Equatable {
  case leaf
  case branch(Tree, Tree)
}

public struct Box<Content: Equatable>: Equatable {
  public var content: Content?

  public init(content: Content?) {
    self.content = content
  }
}

public enum Load<Value: Equatable>: Equatable {
  case idle
  case loaded(Value)
}

/// It has the name of a Kotlin type.
public struct List: Equatable {
  public var items: [String] = []

  public init() {}
}

/// Its cases have the names of types and keywords.
public enum Clash: Equatable {
  case string(String)
  case list(List)
  case tree(Tree)
  case kind(Kind)
  case `default`(when: Bool)

  public enum Kind: Equatable { case `class`, name }
}

/// Keeps what it is sent, and emits it.
public struct Echo: Feature {
  public var value = Everything()

  public init() {}

  public enum Action { case set(Everything) }

  public typealias Output = Everything

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .set(let value):
      self.value = value
      context.emit(value)
    }
  }
}

/// Its children have the names of a store's own members, and one is in an enum.
public struct Awkward: Feature {
  public var state = Counter()
  public var send: Counter?
  public var sheet: Table.Route?

  public init() {}

  public typealias Action = Never

  public static var children: Children<Self> {
    Child(\.state)
    Child(\.send)
    Child(\.sheet, case: Table.Route.row)
  }

  public mutating func update(_ action: Never, _ context: Context) {}
}
