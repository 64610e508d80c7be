/// The services that the page on Kotlin shows. The bridge's fixture runs others like them.
public enum KotlinServices {
  // snippet: kotlin-flags
  public protocol Flags: Sendable { func isOn(_ name: String) -> Bool }
  // end snippet

  // snippet: kotlin-push
  public struct Push {
    public let sender: String
    public var register: @Sendable (_ topic: String) async throws -> Void

    public init(
      sender: String, register: @escaping @Sendable (_ topic: String) async throws -> Void
    ) {
      self.sender = sender
      self.register = register
    }
  }
  // end snippet
}
