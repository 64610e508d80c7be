import Runnel

/// A screen that saves itself after a pause, and can replace itself.
public struct Note: UniqueFeature, Codable {
  public var identity: Identity
  public var text: String
  public var isLoading = false

  public var length: Int { text.count }

  public init(identity: Identity, text: String) {
    self.identity = identity
    self.text = text
  }

  public enum Action {
    case set(String)
    case type(String)
    case load
    case cancelLoading
    case followNews
    case startOver
    case restart
  }

  public mutating func update(_ action: Action, _ context: Context) {
    let library = context.services.library
    switch action {
    case .set(let new):
      text = new
    case .type(let new):
      text = new
      context.run(id: "save", policy: .queue(after: .seconds(3600))) { _ in
        try await library.save(new)
      }
    case .load:
      isLoading = true
      context.run(id: "load") { store in
        defer { store.update { $0.isLoading = false } }
        _ = try await library.title(of: 9)
      }
    case .cancelLoading: context.cancel(id: "load")
    case .followNews: context.feed(library.news) { .set($0) }
    case .startOver: self = Note(identity: Identity(), text: "")
    case .restart: context.restart(\.self)
    }
  }
}

/// A root that can replace itself, with a note in each kind of place.
public struct Notebook: UniqueFeature, Codable {
  public var identity = Identity()
  public var cover = Note(identity: Identity(), text: "cover")
  public var editor: Note?
  public var path: RouteStack<Route> = []
  public var starts = 0

  public init() {}

  public enum Route: Equatable, Codable { case note(Note) }

  public enum Action {
    case edit(Note)
    case push(Note)
    case say(String)
    case startOver
    case restart
  }

  public typealias Output = String

  public static var children: Children<Self> {
    Child(\.cover)
    Child(\.editor)
    Child(\.path, case: Route.note)
  }

  public mutating func start(_ context: Context) {
    starts += 1
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .edit(let note): editor = note
    case .push(let note): path.push(.note(note))
    case .say(let line): context.emit(line)
    case .startOver: self = Notebook()
    case .restart: context.restart(\.self)
    }
  }
}
