import Runnel
import RunnelResources

public enum LibraryError: Error, Equatable, Sendable {
  case missing(id: Int)
  case closed
}

/// A service with every kind of method.
public protocol Library: Sendable {
  func title(of id: Int) async throws -> String
  func save(_ title: String) async throws
  func log(_ line: String)
  func pages(from first: Int) -> AsyncThrowingStream<Int, any Error>
  var news: AsyncStream<String> { get }
}

private struct ClosedLibrary: Library, ServiceKey {
  static var live: any Library { ClosedLibrary() }

  func title(of id: Int) async throws -> String { throw LibraryError.closed }
  func save(_ title: String) async throws { throw LibraryError.closed }
  func log(_ line: String) {}
  func pages(from first: Int) -> AsyncThrowingStream<Int, any Error> { .init { $0.finish() } }
  var news: AsyncStream<String> { .init { $0.finish() } }
}

extension Services {
  public var library: any Library {
    get { self[ClosedLibrary.self] }
    set { self[ClosedLibrary.self] = newValue }
  }
}

/// Counts the features that are in memory.
private final class Witness: Equatable {
  nonisolated(unsafe) static var count = 0  // Only the main actor makes and releases them.

  init() { Self.count += 1 }
  deinit { Self.count -= 1 }

  static func == (_: Witness, _: Witness) -> Bool { true }
}

public struct Counter: UniqueFeature {
  public var identity = Identity()
  public var count = 0

  public init() {}

  public enum Action { case increment }

  public mutating func update(_ action: Action, _ context: Context) {
    count += 1
  }
}

/// Calls its library, and emits what comes of it.
public struct Visitor: Feature {
  public var title = ""
  public var stops = 0
  private let witness = Witness()

  public init() {}

  public enum Action {
    case fetch(id: Int)
    case fetchWithoutCatching(id: Int)
    case save(String)
    case log(String)
    case readPages(from: Int)
    case readNews
    case sleepThenSet(String)
    case say([String])
    case countWitnesses
    case cancel
    case leave
  }

  public typealias Output = String

  public mutating func stop(_ services: Services) {
    stops += 1
  }

  public mutating func update(_ action: Action, _ context: Context) {
    let library = context.services.library
    switch action {
    case .fetch(let id):
      Self.attempt(context) { store in
        let title = try await library.title(of: id)
        store.update { $0.title = title }
      }
    case .fetchWithoutCatching(let id):
      context.run { _ in _ = try await library.title(of: id) }
    case .save(let title):
      Self.attempt(context) { _ in try await library.save(title) }
    case .log(let line):
      library.log(line)
    case .readPages(let first):
      Self.attempt(context) { store in
        for try await page in library.pages(from: first) { store.emit("page \(page)") }
      }
    case .readNews:
      Self.attempt(context) { store in
        for await item in library.news { store.emit(item) }
      }
    case .sleepThenSet(let title):
      Self.attempt(context) { store in
        try await store.sleep(for: .milliseconds(1))
        store.update { $0.title = title }
      }
    case .say(let lines):
      for line in lines { context.emit(line) }
    case .countWitnesses:
      title = "\(Witness.count)"
    case .cancel:
      context.cancel(id: "work")
    case .leave:
      context.dismiss()
    }
  }

  @MainActor
  private static func attempt(
    _ context: Context, _ work: @escaping @MainActor (EffectContext<Visitor>) async throws -> Void
  ) {
    context.run(id: "work", work) { error, store in store.emit("threw \(error)") }
  }
}

public struct Row: Feature, Identifiable, Codable {
  public let id: Int
  public var count = 0

  public var label: String { "Row \(id): \(count)" }

  public init(id: Int) {
    self.id = id
  }

  public enum Action: Equatable {
    case add(Int)
    case reset
  }

  public enum Output: Equatable { case didReset }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .add(let amount):
      count += amount
    case .reset:
      count = 0
      context.emit(.didReset)
    }
  }
}

public struct Editor: UniqueFeature {
  public var identity = Identity()
  public var name = ""
  public var age = 0

  public init() {}

  public enum Action: FormAction {
    case edit(FieldEdit<Editor>)
    case done
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .edit(let edit): edit.apply(to: &self)
    case .done: context.dismiss()
    }
  }
}

/// Every kind of child.
public struct Table: Feature {
  public var header = Row(id: 0)
  public var rows: IdentifiedList<Row> = []
  public var editor: Editor?
  public var alert: AlertState<Action>?
  public var path: RouteStack<Route> = []

  public init() {}

  public enum Route: Equatable {
    case row(Row)
    case plain
  }

  public enum Action: Equatable {
    case load(count: Int)
    case insert(id: Int, at: Int)
    case remove(id: Int)
    case move(from: Int, to: Int)
    case add(Int, toRow: Int)
    case sortByCount
    case edit
    case ask
    case push(Route)
  }

  public enum Output: Equatable { case removed(id: Int) }

  public static var children: Children<Self> {
    Child(\.header)
    Child(\.rows) { id, _ in .remove(id: id) }
    Child(\.editor)
    Child(\.path, case: Route.row)
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .load(let count): rows = IdentifiedList((0..<count).map(Row.init))
    case .insert(let id, let position): rows.insert(Row(id: id), at: position)
    case .remove(let id): if rows.remove(id: id) != nil { context.emit(.removed(id: id)) }
    case .move(let source, let destination):
      rows.move(
        fromOffsets: [source], toOffset: destination > source ? destination + 1 : destination)
    case .add(let amount, let id): rows[id: id]?.count += amount
    case .sortByCount: rows.sort { $0.count < $1.count }
    case .edit: editor = Editor()
    case .ask:
      alert = AlertState(
        "Clear?", buttons: [.destructive("Clear", .load(count: 0)), .cancel("Keep")])
    case .push(let route): path.push(route)
    }
  }
}
