import Runnel

/// A generic feature that holds a value.
public struct Undoable<Value: Equatable>: Feature {
  public var value: Value
  public var past: [Value] = []

  public init(value: Value) {
    self.value = value
  }

  public enum Action {
    case set(Value)
    case undo
    case edit(FieldEdit<Undoable>)
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .set(let new):
      past.append(value)
      value = new
    case .undo: value = past.popLast() ?? value
    case .edit(let edit): edit.apply(to: &self)
    }
  }
}

/// A generic feature whose child, action and output are those of its parameter.
public struct Logged<Base: Feature>: Feature {
  public var base: Base
  public var sends = 0

  public init(base: Base) {
    self.base = base
  }

  public typealias Action = Base.Action
  public typealias Output = Base.Output

  public static var children: Children<Self> { Child(\.base) { _ in nil } }

  public mutating func update(_ action: Action, _ context: Context) {
    sends += 1
    context.send(action, to: \.base)
  }
}

/// A generic feature as a root.
public typealias LoggedNumber = Logged<Undoable<Int>>

/// A protocol whose associated type is inferred.
public protocol Keyed {
  associatedtype Key: Hashable
  var keys: [Key] { get }
}

/// A type that is generic in Swift only, since it uses an associated type.
public struct Selection<Item: Keyed>: Equatable {
  public var chosen: Set<Item.Key> = []

  public init() {}
}

/// A type that can't be generic in Kotlin, because of what it holds.
public struct Picker<Item: Keyed>: Equatable {
  public var selection = Selection<Item>()

  public init() {}
}

/// It has the name of a type in the other module.
public struct Row: Keyed, Equatable {
  public var keys: [String]

  public init(keys: [String]) {
    self.keys = keys
  }
}

public struct Desk: Feature {
  public var title = Undoable(value: "")
  public var row = Undoable<Row?>(value: nil)
  public var picker = Picker<Row>()

  public init() {}

  public typealias Action = Picker<Row>

  public static var children: Children<Self> {
    Child(\.title)
    Child(\.row)
  }

  public mutating func update(_ action: Action, _ context: Context) {
    picker = action
  }
}

/// A plain container, which is specialized only because it is given `any Error`.
public struct Tagged<Value> {
  public var value: Value

  public init(value: Value) {
    self.value = value
  }
}

/// Says whether it was sent an error.
public struct Detector: Feature {
  public init() {}

  public typealias Action = Tagged<(any Error)?>
  public typealias Output = Tagged<Bool>

  public mutating func update(_ action: Action, _ context: Context) {
    context.emit(Tagged(value: action.value != nil))
  }
}
