@_exported import Foundation

public final class CFError {}

public enum CTFontManagerScope: UInt32, Sendable {
  case none, process
}

public func CTFontManagerRegisterFontsForURL(
  _ fontURL: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool { fatalError() }
