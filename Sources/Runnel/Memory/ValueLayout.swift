/// What the bytes of a type's values say about whether a value has changed.
package struct ValueLayout {
  /// Whether a value can hold an object, which could change while the value's own bytes stay the same.
  package let mayHoldObject: Bool
  /// The spans that aren't padding. A copy of a value needn't copy its padding.
  private let spans: [Range<Int>]

  package init(of type: Any.Type) {
    var seen: Set<ObjectIdentifier> = []
    mayHoldObject = Self.mayHoldObject(type, seen: &seen)
    spans = Self.spans(of: type, at: 0).reduce(into: []) { spans, span in
      guard let last = spans.last, last.upperBound == span.lowerBound else {
        return spans.append(span)
      }
      spans[spans.count - 1] = last.lowerBound..<span.upperBound
    }
  }

  /// Whether the values in two buffers of one length have the same bytes.
  package func areIdentical<Value>(
    _ old: UnsafeBufferPointer<Value>, _ new: UnsafeBufferPointer<Value>
  ) -> Bool {
    let (old, new) = (UnsafeRawBufferPointer(old), UnsafeRawBufferPointer(new))
    return stride(from: 0, to: old.count, by: MemoryLayout<Value>.stride).allSatisfy { start in
      spans.allSatisfy {
        let span = start + $0.lowerBound..<start + $0.upperBound
        return haveEqualBytes(.init(rebasing: old[span]), .init(rebasing: new[span]))
      }
    }
  }

  private static func spans(of type: Any.Type, at offset: Int) -> [Range<Int>] {
    func size<Value>(of _: Value.Type) -> Int { MemoryLayout<Value>.size }
    let (parts, end) = (TypeParts(of: type), offset + _openExistential(type, do: size))
    let all = parts.all
    if parts.kind == .optional, let wrapped = all.first?.type {
      return spans(of: wrapped, at: offset) + [offset + _openExistential(wrapped, do: size)..<end]
    }
    guard parts.kind == .structure || parts.kind == .tuple, parts.areAllKnown(all) else {
      return [offset..<end]
    }
    return all.flatMap { spans(of: $0.type, at: offset + ($0.offset ?? 0)) }
  }

  private static func mayHoldObject(_ type: Any.Type, seen: inout Set<ObjectIdentifier>) -> Bool {
    func isPlain<Value>(_: Value.Type) -> Bool { _isPOD(Value.self) }
    func element<C: Collection>(of _: C.Type) -> Any.Type { C.Element.self }
    guard !_openExistential(type, do: isPlain), seen.insert(ObjectIdentifier(type)).inserted else {
      return false
    }
    let parts = TypeParts(of: type)
    // A generic type can nest itself with ever new arguments, so the search has a limit.
    guard parts.kind != nil, seen.count < 1000 else { return true }
    let name = _typeName(type)
    // These libraries' structs are values, whatever objects they keep their contents in.
    if parts.kind == .structure, valueLibraries.contains(where: name.hasPrefix) {
      return (type as? any Collection.Type).map { mayHoldObject(element(of: $0), seen: &seen) }
        ?? false
    }
    let all = parts.all
    return !parts.areAllKnown(all) || all.contains { mayHoldObject($0.type, seen: &seen) }
  }

  private static let valueLibraries = [
    "Swift.", "Foundation.", "FoundationEssentials.", "Runnel.IdentifiedList<",
  ]
}
