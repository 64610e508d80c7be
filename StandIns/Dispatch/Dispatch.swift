public class DispatchGroup: @unchecked Sendable {
  public init() { fatalError() }
  public func wait() { fatalError() }
}

public class DispatchQueue: @unchecked Sendable {
  public init(label: String) { fatalError() }
  public func async(group: DispatchGroup? = nil, execute work: @escaping @Sendable () -> Void) {
    fatalError()
  }
  public func sync<T>(execute work: () throws -> T) rethrows -> T { fatalError() }
}
