/// A value that can fill a catalog's `%@`, such as a string or another text.
public protocol LocalizedTextConvertible {
  /// The text that stands for this value.
  var localizedText: LocalizedText { get }
}

extension LocalizedText: LocalizedTextConvertible {
  /// This text.
  public var localizedText: LocalizedText { self }
}

extension String: LocalizedTextConvertible {
  /// This string, verbatim. It is not looked up as a key.
  public var localizedText: LocalizedText { LocalizedText(verbatim: self) }
}
