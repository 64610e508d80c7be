import Runnel

extension ExpressionWriter {
  /// The expression for a type of Swift's or Runnel's that can't be written from its mirror.
  func known(_ value: Any) -> String? {
    switch value {
    case let value as Bool: "\(value)"
    case let value as any FixedWidthInteger: "\(value)"
    case let value as any BinaryFloatingPoint: Self.number(value)
    case let value as any StringProtocol: Spelling.literal(String(value))
    case let value as Character: Spelling.literal(String(value))
    case let value as Unicode.Scalar: Spelling.literal(String(value))
    case let value as Duration: SourceText.of(duration: value)
    case let value as Any.Type: Spelling.type(value) + ".self"
    case let value as any KnownGeneric: value.expression(self)
    default: nil
    }
  }

  private static func number<Number: BinaryFloatingPoint>(_ number: Number) -> String {
    if number.isNaN { return "\(Number.self).nan" }
    if number.isInfinite { return (number < 0 ? "-" : "") + "\(Number.self).infinity" }
    if let number = number as? Double, !survivesAsLiteral(number) {
      return "Double(bitPattern: 0x\(String(number.bitPattern, radix: 16)))"
    }
    return "\(number)"
  }

  /// On Intel the compiler rounds a literal to `Float80` first, which moves a few by one place.
  private static func survivesAsLiteral(_ number: Double) -> Bool {
    #if arch(x86_64) && (os(Linux) || os(macOS))
      Float80("\(number)").map(Double.init) == number
    #else
      true
    #endif
  }

  /// A range's bound, in parentheses if it would run into the operator.
  fileprivate func bound(_ value: Any) -> String {
    let text = write(value)
    return text.hasPrefix("-") || text.hasPrefix(".") || text.hasSuffix("!") ? "(\(text))" : text
  }
}

/// A cast can't name a generic type without its arguments, so these are found by a conformance.
private protocol KnownGeneric {
  func expression(_ writer: ExpressionWriter) -> String?
}

extension Range: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? {
    writer.bound(lowerBound) + "..<" + writer.bound(upperBound)
  }
}

extension ClosedRange: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? {
    writer.bound(lowerBound) + "..." + writer.bound(upperBound)
  }
}

extension PartialRangeFrom: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? {
    writer.bound(lowerBound) + "..."
  }
}

extension PartialRangeUpTo: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? {
    "..<" + writer.bound(upperBound)
  }
}

extension PartialRangeThrough: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? {
    "..." + writer.bound(upperBound)
  }
}

// Its mirror would show a tuple as several values.
extension Result: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? {
    switch self {
    case .success(let value): ".success(\(writer.write(value)))"
    case .failure(let error): ".failure(\(writer.write(error)))"
    }
  }
}

extension Answer: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? { description }
}

extension FieldEdit: KnownGeneric {
  fileprivate func expression(_ writer: ExpressionWriter) -> String? {
    guard case (let name?, isShown: true) = target else { return nil }
    return ".set(\\.\(name), to: \(writer.inferred(anyValue)))"
  }
}
