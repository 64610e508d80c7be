import Runnel

/// A service whose values are needed at once.
public nonisolated protocol Preferences: AnyObject, Sendable {
  func isOn(_ name: String) -> Bool
  func turnOn(_ name: String)
  func text(for name: String?) throws -> String?
  func size() async -> Int
  var volume: Int { get set }
}

private nonisolated final class FixedPreferences: Preferences, ServiceKey {
  static var live: any Preferences { FixedPreferences() }

  func isOn(_ name: String) -> Bool { true }
  func turnOn(_ name: String) {}
  func text(for name: String?) throws -> String? { "Swift" }
  func size() async -> Int { -1 }
  var volume: Int {
    get { -1 }
    set {}
  }
}

/// A service that is a struct of closures.
public struct Push {
  public let sender: String
  public let register: @Sendable (_ topic: String) async throws -> Void
  public var badge: @MainActor (_ extra: Int) -> Int
  public var messages: () -> AsyncStream<String> = { .init { $0.finish() } }

  public init(
    sender: String, register: @escaping @Sendable (_ topic: String) async throws -> Void,
    badge: @escaping @MainActor (_ extra: Int) -> Int
  ) {
    self.sender = sender
    self.register = register
    self.badge = badge
  }
}

private enum PushKey: ServiceKey {
  static var live: Push? { nil }
}

/// A struct that has no public initializer, and a key that has no property.
public struct Torch: ServiceKey {
  public static var live: Torch { Torch() }

  public var level: () -> Int = { -1 }
}

extension Services {
  public var preferences: any Preferences {
    get { self[FixedPreferences.self] }
    set { self[FixedPreferences.self] = newValue }
  }

  public var push: Push? {
    get { self[PushKey.self] }
    set { self[PushKey.self] = newValue }
  }
}

/// Calls those services, and keeps what they say.
public struct Device: Feature {
  public var answers: [String] = []

  public init() {}

  public enum Action {
    case check(String)
    case checkMany(Int)
    case checkInBackground(String)
    case turnOnAndCheck(String)
    case readText(String)
    case readSize
    case raiseVolume
    case readBadge(extra: Int)
    case register(String)
    case readTorch
  }

  public mutating func update(_ action: Action, _ context: Context) {
    let (preferences, push) = (context.services.preferences, context.services.push)
    func later(_ work: @escaping @MainActor () async throws -> String) {
      context.run { store in
        let answer = try await work()
        store.update { $0.answers.append(answer) }
      }
    }
    switch action {
    case .check(let name):
      answers.append("\(preferences.isOn(name))")
    case .checkMany(let count):
      answers.append("\((0..<count).count { preferences.isOn("\($0)") })")
    case .checkInBackground(let name):
      later { await Task.detached { "\(preferences.isOn(name))" }.value }
    case .turnOnAndCheck(let name):
      preferences.turnOn(name)
      answers.append("\(preferences.isOn(name))")
    case .readText(let name):
      do {
        answers.append(try preferences.text(for: name.isEmpty ? nil : name) ?? "none")
      } catch {
        answers.append("threw \(error)")
      }
    case .readSize:
      later { "\(await preferences.size())" }
    case .raiseVolume:
      preferences.volume += 1
    case .readBadge(let extra):
      answers.append(push.map { "\($0.sender) \($0.badge(extra))" } ?? "none")
    case .register(let topic):
      guard let push else { return }
      later {
        try await push.register(topic)
        return await push.messages().reduce("", +)
      }
    case .readTorch:
      answers.append("\(context.services[Torch.self].level())")
    }
  }
}
