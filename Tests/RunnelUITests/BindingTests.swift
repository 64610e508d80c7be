import Runnel
import RunnelResources
import RunnelTesting
import RunnelUI
import Testing

private struct Profile: UniqueFeature {
  var identity = Identity()
  var name = ""
  var age = 0

  enum Action: FormAction, Equatable { case edit(FieldEdit<Profile>) }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .edit(let edit):
      edit.apply(to: &self)
      if edit.field == \.name { name = String(name.prefix(3)) }
    }
  }
}

private struct Home: Feature {
  var editor: Profile?
  var alert: AlertState<Action>?
  /// Each answer, with the title of the alert that was in the state when it came.
  var answers: [String] = []

  indirect enum Action: Equatable {
    case open(Profile?)
    case ask(LocalizedText)
    case answer(String)
  }

  static var children: Children<Self> { Child(\.editor) }

  static func question(_ title: LocalizedText) -> AlertState<Action> {
    AlertState(
      title,
      buttons: [.destructive("Yes", .answer("yes")), .normal("More", .ask("Sure?")), .cancel("No")])
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .open(let profile): editor = profile
    case .ask(let title): alert = Self.question(title)
    case .answer(let text): answers.append("\(alert?.title.words ?? "none") \(text)")
    }
  }
}

@MainActor
struct BindingTests {
  private let spy = Spy()

  // MARK: Fields

  @Test func anyFieldOfAFormPassesThroughUpdateAsAStep() {
    let store = Store(Profile(), monitors: [spy])
    StoreField(store, \.name).value = "Aoi K."
    StoreField(store, \.age).value = 30
    StoreField(store, \.age).value = 30
    #expect(store.currentState == Profile(name: "Aoi", age: 30))
    #expect(spy.causes.count == 3 && spy.causes[2].contains(".set(\\.age, to: 30)"))
  }

  @Test func editsAreEqualWhenTheirFieldsAndValuesAre() {
    let edit = FieldEdit<Profile>.set(\.name, to: "a")
    #expect(
      [.set(\.name, to: "a"), .set(\.name, to: "b"), .set(\.age, to: 1)].map { $0 == edit } == [
        true, false, false,
      ])
  }

  @Test func aBindingFromAClosedEditorChangesNothing() throws {
    let store = Store(Home(editor: Profile(name: "a")))
    let field = StoreField(try #require(store.child(\.editor)), \.name)
    store.dismiss(\.editor)
    field.value = "b"
    #expect(store.editor == nil)
    store.send(.open(Profile(name: "new")))
    field.value = "c"
    #expect(store.editor?.name == "new" && field.value == "a")
  }

  @Test func aControlFollowsTheStateAndIsPutRightWhenItsEditIsRefused() async {
    let store = Store(Profile(name: "a"))
    var (text, writes) = ("", [String]())
    let driver = ControlDriver(
      StoreField(store, \.name), read: { text },
      write: {
        text = $0
        writes.append($0)
      })
    for typed in ["abc", "abcd"] {
      text = typed
      driver.controlDidChange()
      await nextTurn()
    }
    store.send(.edit(.set(\.name, to: "z")))
    await nextTurn()
    #expect(writes == ["a", "abc", "z"])
  }

  // MARK: Alerts

  private func link(to store: Store<Home>) throws -> AlertLink<Home.Action> {
    AlertLink(try #require(store.route(\.alert)), of: store, \.alert) { $0 }
  }

  @Test(arguments: [true, false])
  func aButtonsActionArrivesOnceBeforeItsAlertIsCleared(closeIsReportedFirst: Bool) async throws {
    let store = Store(Home(alert: Home.question("Delete?")))
    let link = try link(to: store)
    if closeIsReportedFirst { link.didClose() }
    link.choose(link.buttons[0])
    link.choose(link.buttons[0])
    link.didClose()
    await nextTurn()
    #expect(store.answers == ["Delete? yes"] && store.alert == nil)
  }

  @Test func anAlertThatAButtonRaisesSurvivesTheClosingOfTheFirst() async throws {
    let store = Store(Home(alert: Home.question("Delete?")))
    let link = try link(to: store)
    link.choose(link.buttons[1])
    link.didClose()
    link.choose(link.buttons[0])
    await nextTurn()
    #expect(store.alert?.title == "Sure?" && store.answers == [])
  }

  @Test func anAlertWithNoButtonsCanStillBeClosed() async throws {
    let store = Store(Home(alert: AlertState("Saved")))
    #expect(try link(to: store).buttons == [.cancel("OK")])
    try link(to: store).didClose()
    await nextTurn()
    #expect(store.alert == nil)
  }

  @Test func aTestStoreTapsButtons() async {
    let test = TestStore(Home(alert: Home.question("Delete?")))
    await test.choose("More", in: \.alert) { $0.alert = Home.question("Sure?") }
    await test.choose("Yes", in: \.alert) { $0.answers = ["Sure? yes"] }
    await test.send(.ask("Again?")) { $0.alert = Home.question("Again?") }
    await test.choose("No", in: \.alert)
    #expect(test.currentState.alert == nil)
    await test.finish()
  }

  // MARK: SwiftUI's bindings

  @Test func aLateReportOfAClosedSheetSparesTheOneOpenedSince() throws {
    let store = Store(Page(id: 0, sheet: .page(Page(id: 1))))
    let link = SheetLink()
    link.didAppear(try #require(store.route(\.sheet)).id)
    store.edit { $0.sheet = .page(Page(id: 2)) }
    link.didClose(store, \.sheet)
    link.didClose(store, \.sheet)
    #expect(store.sheet?.name == "2")

    link.didAppear(try #require(store.route(\.sheet)).id)
    link.didClose(store, \.sheet)
    #expect(store.sheet == nil)
  }

  @Test func aPathBindingPopsOnlyWhatItsViewWasShowing() {
    let store = Store(Page(id: 0, path: [.plain(1), .page(Page(id: 2))]))
    let link = PathLink(store, \.path)
    let shown = link.get()
    store.edit { $0.path.push(.plain(3)) }
    link.set(shown)
    #expect(store.path.count == 3)
    link.set([shown[0]])
    #expect(store.path == [.plain(1), .plain(3)])
  }

  @Test func aHundredDestinationsThatAreNotOpenedStartNothing() {
    let make = { [spy] in Store(Profile(), monitors: [spy]) }
    let destinations = (0..<100).map { _ in LazyStore<Profile>() }
    #expect(spy.causes == [])
    #expect(destinations[7].store(orMake: make) === destinations[7].store(orMake: make))
    #expect(spy.causes == ["start"])
  }

  @Test func anAnimationWrapsItsStepsEvenWhenTheyAreQueued() {
    let store = Store(Page(id: 0))
    var isAnimating = false
    var log: [String] = []
    let token = store.subscribe(\.text) { log.append("\($0) \(isAnimating)") }
    func animate(_ text: String) {
      let wrapper: StepLoop.Wrapper = { step in
        isAnimating = true
        step()
        isAnimating = false
      }
      StepLoop.withSteps(in: wrapper) { store.edit { $0.text = text } }
    }
    animate("direct")
    store.edit { _ in
      animate("queued")
      store.edit { $0.text = "plain" }
    }
    #expect(log == [" false", "direct true", "queued true", "plain false"])
    token.cancel()
  }
}

extension LocalizedText {
  fileprivate var words: String? { if case .verbatim(let words) = content { words } else { nil } }
}
