// Rows often hold short arrays of tags or ids, whose containers would cost more than their elements.
extension JSONValue {
  /// The JSON of a value, if it is an array of strings or of `Int`s.
  package init?<Value>(commonArray value: Value) {
    if Value.self == [String].self {
      self = .array(unsafeBitCast(value, to: [String].self).map(JSONValue.string))
    } else if Value.self == [Int].self {
      self = .array(unsafeBitCast(value, to: [Int].self).map { .integer(Int64($0)) })
    } else {
      return nil
    }
  }

  /// The value, if it is an array of strings or of `Int`s that are all in their usual form.
  package func commonArray<Value>(_: Value.Type) -> Value? {
    guard case .array(let elements) = self else { return nil }
    @inline(__always)
    func array<Element>(of _: Element.Type) -> Value? {
      var values: [Element] = []
      values.reserveCapacity(elements.count)
      for element in elements {
        guard let value = element.commonScalar(Element.self) else { return nil }
        values.append(value)
      }
      return unsafeBitCast(values, to: Value.self)
    }
    if Value.self == [String].self { return array(of: String.self) }
    return Value.self == [Int].self ? array(of: Int.self) : nil
  }
}
