import Runnel
import Testing

private struct DatabaseName: ServiceKey {
  static let live = "none"
}

private struct Folder: Feature {
  var database = ""

  mutating func start(_ context: Context) { database = context.services[DatabaseName.self] }
  mutating func update(_ action: Never, _ context: Context) {}
}

private struct Mailbox: Feature, Identifiable {
  let id: Int
  var name: String
  var folder = Folder()

  static var children: Children<Self> { Child(\.folder) }

  mutating func update(_ name: String, _ context: Context) { self.name = name }
}

@MainActor
struct ChildServicesTests {
  @Test func eachChildAndAllBelowItGetTheirOwnServicesOnce() {
    struct Accounts: Feature {
      @MainActor static var opened: [String] = []
      var accounts: IdentifiedList<Mailbox> = [Mailbox(id: 1, name: "home")]

      static var children: Children<Self> {
        Child(\.accounts).services { (account: Mailbox, services) in
          opened.append(account.name)
          services[DatabaseName.self] = account.name + ".db"
        }
      }
      mutating func update(_ new: Mailbox, _ context: Context) { accounts.append(new) }
    }
    let store = Store(Accounts())
    store.child(\.accounts, id: 1)?.send("renamed")
    store.send(Mailbox(id: 2, name: "work"))
    #expect(store.accounts.map(\.folder.database) == ["home.db", "work.db"])
    #expect(Accounts.opened == ["home", "work"])
  }

  @Test func aClosureForAnotherTypeIsAFault() {
    struct Mistaken: Feature {
      var folder = Folder()

      static var children: Children<Self> { Child(\.folder).services { (_: Mailbox, _) in } }
      mutating func update(_ action: Never, _ context: Context) {}
    }
    final class Faults: Monitor {
      var causes: [String] = []
      func didFault(_ fault: Fault) { causes.append(fault.cause) }
    }
    let faults = Faults()
    _ = Store(Mistaken(), monitors: [faults])
    #expect(
      faults.causes.contains(
        "The `services` closure of a child takes `Mailbox`, which isn't that child's type."))
  }
}
