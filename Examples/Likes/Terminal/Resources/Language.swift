import Foundation
import RunnelResources

/// A language that the app ships. Call it to resolve a text.
enum Language: String, CaseIterable {
  case english = "en"
  case japanese = "ja"
  case russian = "ru"

  /// Takes a tag or a POSIX locale, such as `ja` or `ru_RU.UTF-8`.
  init?(locale: String) {
    self.init(rawValue: locale.prefix(while: \.isLetter).lowercased())
  }

  /// The language of messages, by POSIX's order of precedence.
  init(environment: [String: String]) {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }
    self = locale.first { !$0.isEmpty }.flatMap(Self.init(locale:)) ?? .english
  }

  func callAsFunction(_ text: LocalizedText) -> String {
    switch text.content {
    case .verbatim(let words):
      return words
    case .entry(let key, _, let arguments):
      let counts = arguments.compactMap { if case .integer(let count) = $0 { count } else { nil } }
      let form = counts.first.map(pluralForm) ?? "other"
      return fill(Catalogs.format(forKey: key, language: rawValue, form: form), with: arguments)
    }
  }

  /// CLDR's rules for whole numbers.
  private func pluralForm(of count: Int) -> String {
    switch (self, count.magnitude % 10, count.magnitude % 100) {
    case (.english, _, _): count.magnitude == 1 ? "one" : "other"
    case (.japanese, _, _): "other"
    case (.russian, _, 11...14): "many"
    case (.russian, 1, _): "one"
    case (.russian, 2...4, _): "few"
    case (.russian, _, _): "many"
    }
  }

  /// Knows the specifiers that the example's catalog uses.
  private func fill(_ format: String, with arguments: [LocalizedText.Argument]) -> String {
    var unnumbered = arguments.indices.makeIterator()
    return format.replacing(/%(?:(\d)\$)?(?:@|lld)/) { match in
      let index = match.1.flatMap { Int($0) }.map { $0 - 1 } ?? unnumbered.next()
      guard let index, arguments.indices.contains(index) else { return String(match.0) }
      return switch arguments[index] {
      case .text(let text): self(text)
      case .integer(let value): "\(value)"
      case .number(let value): "\(value)"
      }
    }
  }
}
