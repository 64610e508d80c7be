import LikesLogic
import Runnel
import RunnelStyles
import RunnelTesting
import Testing

@testable import LikesTerminal

@MainActor
struct CatalogTests {
  // MARK: The view model, with no view

  @Test func loadsOneSectionOfTenItems() {
    let model = CatalogModel(Store(Catalog()))
    #expect(model.sections.map(\.rows.count) == [10])
    #expect(model.sections.first?.rows.first?.title == .item(0))
  }

  @Test func anItemIsDeletedOnlyByItsAlertsCompletion() {
    let model = CatalogModel(Store(Catalog()))
    var outputs: [CatalogUI.Output] = []
    let listener = model.onOutput { outputs.append($0) }
    defer { listener.cancel() }

    model.send(.deleteTapped(0))
    #expect(outputs == [.alert(message: .deleteItemQuestion(0), completion: .deleteConfirmed(0))])
    #expect(model.sections.first?.rows.first?.title == .item(0))

    model.send(.deleteConfirmed(0))
    #expect(model.sections.first?.rows.first?.title == .item(1))
  }

  @Test func aRestoredStateKeepsItsItems() async {
    var saved = Catalog()
    saved.items = []
    let test = TestStore(saved)
    #expect(test.currentState.items == [])
    await test.finish()
  }

  // MARK: The view, with no logic

  @Test func theViewShowsTheUIState() {
    let stub = CatalogModel.Stub(CatalogUI(sections: []))
    let view = CatalogView(model: stub.viewModel)
    stub.state.sections = [.init(title: "Fruit", rows: [.init(id: 7, title: "Fig")])]
    let screen = Screen(.catalog(view), options: Options())
    #expect(screen.entries.joined().map(\.text) == ["Fruit", "  1  Fig"])
  }

  @Test(arguments: [true, false])
  func theViewSendsTheCompletionOnlyIfTheUserAgrees(agrees: Bool) {
    let stub = CatalogModel.Stub(CatalogUI(sections: []))
    let view = CatalogView(model: stub.viewModel)
    stub.emit(.alert(message: "Again?", completion: .refreshed))
    #expect(view.alert?.message == "Again?")

    _ = view.answer(agreeing: agrees)
    #expect(view.alert == nil)
    #expect(stub.inputs == (agrees ? [.refreshed] : []))
  }
}
