import Runnel
import RunnelPersistence
import RunnelTesting
import Testing

// snippet: shared-feature
struct Contact: Identifiable, Equatable, Codable {
  let id: Int
  var name = ""
  var isStarred = false
}

struct AddressBook: SharedFeature, Codable {
  var contacts: IdentifiedList<Contact> = []

  nonisolated init() {}

  enum Action: Equatable {
    case rename(Contact.ID, String)
    case star(Contact.ID)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .rename(let id, let name): contacts[id: id]?.name = name
    case .star(let id): contacts[id: id]?.isStarred = true
    }
  }
}

extension Services {
  var addressBook: Store<AddressBook> { self[shared: AddressBook.self] }
}
// end snippet

extension AddressBook {
  init(contacts: IdentifiedList<Contact>) {
    self.contacts = contacts
  }
}

// snippet: shared-owner
struct SignedIn: Feature, Codable {
  var addressBook = AddressBook()
  var detail: ContactDetail?

  static var children: Children<Self> {
    Child(shared: \.addressBook)
    Child(\.detail)
  }

  mutating func update(_ action: Never, _ context: Context) {}
}
// end snippet

// snippet: follower
struct ContactDetail: Feature, Identifiable, Codable {
  let id: Contact.ID
  var contact: Contact?

  enum Action { case renamed(String) }

  mutating func start(_ context: Context) {
    context.follow(context.services.addressBook, \.contacts, element: id, into: \.contact)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .renamed(let name): context.services.addressBook.send(.rename(id, name))
    }
  }
}
// end snippet

struct ContactList: Feature {
  var contacts: IdentifiedList<Contact> = []
  var detail: ContactDetail?

  enum Action {
    case open(Contact.ID)
    case starLater(Contact.ID)
  }

  static var children: Children<Self> { Child(\.detail) }

  mutating func start(_ context: Context) {
    context.follow(context.services.addressBook, \.contacts, into: \.contacts)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .open(let id):
      detail = ContactDetail(id: id)
    case .starLater(let id):
      context.run { store in
        try await store.sleep(for: .seconds(1))
        store.services.addressBook.send(.star(id))
      }
    }
  }
}

@MainActor
struct SharedStateTests {
  @Test func aTestSetsAndSendsToItsOwnSharedStore() async {
    let test = TestStore(ContactDetail(id: 1)) { $0.share(AddressBook(contacts: [Contact(id: 1)])) }
    await test.expectStart { $0.contact = Contact(id: 1) }

    test.services.addressBook.send(.star(1))
    await test.expectUpdate { $0.contact?.isStarred = true }
    await test.finish()
  }

  @Test func aTestAssertsASharedChildsStepAndNotItsFollowers() async {
    let book = AddressBook(contacts: [Contact(id: 1)])
    let app = SignedIn(addressBook: book, detail: ContactDetail(id: 1, contact: Contact(id: 1)))
    // snippet: test-shared
    let test = TestStore(app)
    await test.child(\.detail).send(.renamed("Ren"))
    await test.child(\.addressBook).receive(.rename(1, "Ren")) { $0.contacts[0].name = "Ren" }
    await test.finish()
    // end snippet
    #expect(test.currentState.detail?.contact?.name == "Ren")
  }

  @Test func aScreenOutsideTheTreeSharesTheAppsState() {
    let app = Store(SignedIn(addressBook: AddressBook(contacts: [Contact(id: 1, name: "Aoi")])))
    let screen = Store(ContactDetail(id: 1), inheriting: app)
    screen.send(.renamed("Ren"))
    let contact = app.child(\.addressBook)[\.contacts, element: 1]
    #expect(contact?.name == "Ren")
  }

  @Test func aSharedStoresOwnSnapshotMovesIntoTheApps() async throws {
    let (storage, oldStorage): (MemoryStorage, any SnapshotStorage) = (
      MemoryStorage(), MemoryStorage()
    )
    storage.write(Array(#"{"format":1,"state":{},"version":1}"#.utf8))
    await Store(AddressBook(contacts: [Contact(id: 1)]), savedIn: oldStorage).saveNow()
    func log(_ problem: SnapshotProblem) { Issue.record(problem) }
    // snippet: shared-moving
    let old = try oldStorage.restoredState(over: AddressBook(), onProblem: log)
    let app = Store(SignedIn(addressBook: old ?? AddressBook()), savedIn: storage)
    if old != nil, await app.saveNow() { try oldStorage.erase() }
    // end snippet
    app.stop()
    #expect(Store(SignedIn(), savedIn: storage).addressBook.contacts.ids == [1])
    #expect(try oldStorage.read() == nil)
  }

  @Test func anEditOnTheDetailShowsInTheListAndNeitherOverwritesTheOther() async {
    let test = TestStore(ContactList(), exhaustive: false) {
      $0.share(AddressBook(contacts: [Contact(id: 1, name: "Aoi")]))
    }
    await test.send(.starLater(1))
    await test.send(.open(1))
    await test.child(\.detail).send(.renamed("Ren"))
    #expect(test.currentState.contacts.map(\.name) == ["Ren"])

    await test.advance(by: .seconds(1))
    let both = Contact(id: 1, name: "Ren", isStarred: true)
    #expect(test.currentState.contacts == [both] && test.currentState.detail?.contact == both)
  }
}
