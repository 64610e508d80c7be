import Runnel
import RunnelStyles
import RunnelTesting
import Testing

@MainActor
struct MVVMTests {
  static let tenItems = (0..<10).map { "Item \($0)" }

  func makeModel(_ list: ItemList = ItemList()) -> ListModel {
    .items(Store(list) { $0.catalog = Catalog { Self.tenItems } })
  }

  // MARK: Logic

  @Test func loadingGivesOneSectionOfTenItemsWithNoView() async {
    let model = makeModel()
    #expect(model.sections.isEmpty)
    await model.send(.viewDidLoad).finish()
    #expect(model.sections.map(\.count) == [10])
    #expect(model.sections.first?.first == "Item 0")
  }

  @Test func theReloadSignalComesOnceTheSectionsAreThere() async {
    let model = makeModel()
    var sectionsAtReload: [[[String]]] = []
    let token = model.onOutput {
      if case .reloadData = $0 { sectionsAtReload.append(model.sections) }
    }
    await model.send(.viewDidLoad).finish()
    #expect(sectionsAtReload == [[Self.tenItems]])
    token.cancel()
  }

  @Test func anAlertsCompletionReachesTheLogic() throws {
    let model = makeModel(ItemList(items: ["a", "b"]))
    var alerts: [(message: String, completion: @MainActor () -> Void)] = []
    let token = model.onOutput {
      if case .showAlert(let message, let completion) = $0 { alerts.append((message, completion)) }
    }
    model.send(.didSelect(row: 1))
    #expect(alerts.map(\.message) == ["Remove b?"])
    #expect(model.sections == [["a", "b"]])

    let alert = try #require(alerts.first)
    alert.completion()
    #expect(model.sections == [["a"]])
    token.cancel()
  }

  @Test func onlyARowThatExistsAsksForConfirmation() async {
    let test = TestStore(ItemList(items: ["a"]))
    await test.send(.view(.didSelect(row: 1)))
    await test.send(.view(.didSelect(row: 0)))
    await test.expectOutput(.confirmRemoval("a"))
    await test.finish()
  }

  // MARK: Views

  @Test func theControllerSendsInputsAndShowsOutputs() {
    let stub = ListModel.Stub(ListState())
    let controller = ListController(model: stub.viewModel)
    controller.viewDidLoad()
    controller.didSelect(row: 3)
    #expect(stub.inputs == [.viewDidLoad, .didSelect(row: 3)])

    stub.state.sections = [["a"]]
    stub.emit(.reloadData)
    #expect(controller.table.value == [["a"]])

    let confirmed = Display<Bool>()
    stub.emit(.showAlert("Sure?") { confirmed.value = true })
    controller.alert.value?.confirm()
    #expect(controller.alert.value?.message == "Sure?" && confirmed.value == true)
  }

  @Test func anotherFeatureCanStandBehindTheSameController() {
    let controller = ListController(
      model: ListModel(Store(Placeholder())) { ListState(sections: [[$0.text]]) })
    controller.viewDidLoad()
    #expect(controller.table.value == [["Coming soon"]])
  }
}

private struct Placeholder: Feature {
  var text = "Coming soon"

  typealias Output = ListOutput

  mutating func update(_ action: ListInput, _ context: Context) {
    if action == .viewDidLoad { context.emit(.reloadData) }
  }
}
