// `any Error` and `Void` can't conform to a protocol, so neither can `[any Error]` on the condition
// that its elements do. The overloads here take such values, and find how they cross at run time.

/// A container whose elements may be `any Error`. Only the bridge's own conformances are of use.
@MainActor
@_spi(Glue) public protocol BridgeContainer {
  /// The same container, of elements that conform.
  associatedtype Conforming: BridgeWritable, BridgeReadable

  /// The container with each element wrapped.
  var bridgeElements: Conforming { get }

  /// Unwraps each element.
  init(bridgeElements: Conforming)
}

/// A value whose way of crossing is found from its type at run time.
@_spi(Glue) public struct BridgeElement<Value> {
  let value: Value
}

extension BridgeElement: BridgeWritable, BridgeReadable {
  /// Writes the whole value.
  public func write(to writer: BridgeWriter) {
    conforming.write(to: writer)
  }

  /// Writes the value's change.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    func change<Form: BridgeWritable>(to new: Form) -> Bool {
      new.writeChange(from: old.conforming as! Form, to: writer)
    }
    let new = conforming
    return change(to: new)
  }

  /// Reads a value.
  public static func read(from reader: BridgeReader) throws -> Self {
    func read<Container: BridgeContainer>(_: Container.Type) throws -> Any {
      Container(bridgeElements: try .read(from: reader))
    }
    let value: Any
    if let type = Value.self as? any BridgeReadable.Type {
      value = try type.read(from: reader)
    } else if let type = Value.self as? any BridgeContainer.Type {
      value = try read(type)
    } else if Value.self == (any Error).self {
      value = try AnyError.read(from: reader).error
    } else if Value.self == Void.self {
      _ = try Bool.read(from: reader)
      value = ()
    } else {
      throw reader.refusal("The glue can't make a \(Value.self)")
    }
    return Self(value: value as! Value)
  }

  @MainActor private var conforming: any BridgeWritable {
    if Value.self == (any Error).self { return AnyError(value as! any Error) }
    if Value.self == Void.self { return true }
    if Value.self is any BridgeWritable.Type { return value as! any BridgeWritable }
    func elements(of container: some BridgeContainer) -> any BridgeWritable {
      container.bridgeElements
    }
    let container = value as! any BridgeContainer
    return elements(of: container)
  }
}

@_spi(Glue) extension Optional: BridgeContainer {
  /// The optional with its value wrapped.
  public var bridgeElements: BridgeElement<Wrapped>? { map(BridgeElement.init) }

  /// Unwraps the value.
  public init(bridgeElements: BridgeElement<Wrapped>?) {
    self = bridgeElements.map(\.value)
  }
}

@_spi(Glue) extension Array: BridgeContainer {
  /// The array with each element wrapped.
  public var bridgeElements: [BridgeElement<Element>] { map(BridgeElement.init) }

  /// Unwraps each element.
  public init(bridgeElements: [BridgeElement<Element>]) {
    self = bridgeElements.map(\.value)
  }
}

extension BridgeElement: Equatable where Value: Equatable {}
extension BridgeElement: Hashable where Value: Hashable {}

@_spi(Glue) extension Dictionary: BridgeContainer {
  /// The dictionary with each key and value wrapped.
  public var bridgeElements: [BridgeElement<Key>: BridgeElement<Value>] {
    .init(uniqueKeysWithValues: map { (BridgeElement(value: $0), BridgeElement(value: $1)) })
  }

  /// Unwraps each key and value.
  public init(bridgeElements: [BridgeElement<Key>: BridgeElement<Value>]) {
    self.init(uniqueKeysWithValues: bridgeElements.map { ($0.value, $1.value) })
  }
}

extension BridgeWriter {
  /// Writes an error of any type.
  @_disfavoredOverload public func write(_ error: any Error) {
    write(AnyError(error))
  }

  /// Writes a container of errors.
  @_disfavoredOverload public func write(_ container: some BridgeContainer) {
    write(container.bridgeElements)
  }

  /// Writes the change of a field that is an error of any type.
  @_disfavoredOverload public func field(_ number: Int, _ old: any Error, _ new: any Error) {
    field(number, BridgeElement(value: old), BridgeElement(value: new))
  }

  /// Writes the change of a field that is a container of errors.
  @_disfavoredOverload
  public func field<Container: BridgeContainer>(_ number: Int, _ old: Container, _ new: Container) {
    field(number, BridgeElement(value: old), BridgeElement(value: new))
  }
}

extension BridgeReader {
  /// Reads an error of any type.
  @_disfavoredOverload public func read(_: (any Error).Type) throws -> any Error {
    try read(AnyError.self).error
  }

  /// Reads a container of errors.
  @_disfavoredOverload
  public func read<Container: BridgeContainer>(_: Container.Type) throws -> Container {
    Container(bridgeElements: try read(Container.Conforming.self))
  }
}
