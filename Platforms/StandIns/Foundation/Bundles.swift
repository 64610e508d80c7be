open class Bundle: NSObject, @unchecked Sendable {
  public init?(path: String) { fatalError() }
  open class var main: Bundle { fatalError() }
  open var bundleIdentifier: String? { fatalError() }
  open var bundleURL: URL { fatalError() }
  open var developmentLocalization: String? { fatalError() }
  open func path(forResource name: String?, ofType ext: String?) -> String? { fatalError() }
  open func urls(forResourcesWithExtension ext: String?, subdirectory subpath: String?) -> [URL]? {
    fatalError()
  }
  open func localizedString(forKey key: String, value: String?, table tableName: String?) -> String
  { fatalError() }
}

public struct URL: Hashable, Sendable {
  public init?(string: String) { fatalError() }
  public var pathExtension: String { fatalError() }
  public var lastPathComponent: String { fatalError() }
  public func deletingPathExtension() -> URL { fatalError() }
}

@available(iOS 16, macOS 13, *)
extension URL {
  public enum DirectoryHint: Sendable {
    case inferFromPath
  }

  public init(
    filePath path: String, directoryHint: DirectoryHint = .inferFromPath,
    relativeTo base: URL? = nil
  ) { fatalError() }
  public static var applicationSupportDirectory: URL { fatalError() }
  public func appending<S: StringProtocol>(path: S, directoryHint: DirectoryHint = .inferFromPath)
    -> URL
  { fatalError() }
}

/// On Apple platforms this is a class, to which `as` bridges a `URL`.
public typealias CFURL = URL

public struct Locale: Hashable, Sendable {
  public static var current: Locale { fatalError() }
}

extension String: @retroactive CVarArg {
  public var _cVarArgEncoding: [Int] { fatalError() }

  public init(format: String, locale: Locale?, arguments: [any CVarArg]) { fatalError() }
}

extension StringProtocol {
  public func replacingOccurrences<Target: StringProtocol, Replacement: StringProtocol>(
    of target: Target, with replacement: Replacement
  ) -> String { fatalError() }
}

open class NSLock: NSObject, @unchecked Sendable {
  public func withLock<R>(_ body: () throws -> R) rethrows -> R { fatalError() }
}

extension URL {
  public func path(percentEncoded: Bool = true) -> String { fatalError() }
}
