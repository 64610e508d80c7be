import Runnel
import RunnelPersistence

/// What the user sees of any release of a notes app.
struct Screen {
  var notes: [String]
  var cents: Int
  var password: String
}

enum Edit {
  case add(note: String, dollars: Int, password: String)
  case signOut
}

nonisolated protocol Release {
  @MainActor init()
  @MainActor var screen: Screen { get }
  @MainActor mutating func add(_ note: String, dollars: Int, password: String)
}

extension Release where Self: Feature {
  @MainActor mutating func update(_ edit: Edit, _ context: FeatureContext<Self>) {
    switch edit {
    case .add(let note, let dollars, let password): add(note, dollars: dollars, password: password)
    case .signOut: self = Self()
    }
  }
}

struct FirstRelease: Release, Feature, Codable {
  struct Price: Codable, Equatable { var amount = 0 }

  var notes: [String] = []
  var price = Price()
  var theme = "dark"
  @Secret var password = ""

  var screen: Screen { Screen(notes: notes, cents: price.amount * 100, password: password) }

  mutating func add(_ note: String, dollars: Int, password: String) {
    (notes, price.amount, self.password) = (notes + [note], dollars, password)
  }
}

/// It counts in cents, drops the theme, and changes the state at each launch.
struct SecondRelease: Release, Feature, Codable {
  struct Price: Codable, Equatable, Migratable {
    var amount = 0

    static var migrations: [Migration] {
      [{ $0["amount"] = .integer(Int64(($0["amount"].int ?? 0) * 100)) }]
    }
  }

  var notes: [String] = []
  var price = Price()
  var launches = 0
  @Secret var password = ""

  var screen: Screen { Screen(notes: notes, cents: price.amount, password: password) }

  mutating func start(_ context: Context) { launches += 1 }

  mutating func add(_ note: String, dollars: Int, password: String) {
    (notes, price.amount, self.password) = (notes + [note], dollars * 100, password)
  }
}

/// It renames the notes.
struct ThirdRelease: Release, Feature, Codable, Migratable {
  var entries: [String] = []
  var price = SecondRelease.Price()
  @Secret var password = ""

  static var migrations: [Migration] { [{ $0.renameKey("notes", to: "entries") }] }

  var screen: Screen { Screen(notes: entries, cents: price.amount, password: password) }

  mutating func add(_ note: String, dollars: Int, password: String) {
    (entries, price.amount, self.password) = (entries + [note], dollars * 100, password)
  }
}
