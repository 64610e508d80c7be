import Runnel
import RunnelResources
import RunnelTesting
import Testing

// snippet: form
struct SignUp: Feature {
  var name = ""
  var email = ""
  var wantsNews = false
  private(set) var isEmailValid = false
  var alert: AlertState<Action>?

  enum Action: FormAction, Equatable {
    case edit(FieldEdit<SignUp>)
    case clearTapped, clearConfirmed
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .edit(let edit):
      edit.apply(to: &self)
      if edit.field == \.email { isEmailValid = email.contains("@") }
    case .clearTapped:
      alert = AlertState(
        "Clear the form?", message: "You can't undo this.",
        buttons: [.destructive("Clear", .clearConfirmed), .cancel("Keep")])
    case .clearConfirmed:
      self = SignUp()
    }
  }
}
// end snippet

@MainActor
struct FormsTests {
  @Test func aFormIsEditedAndCleared() async {
    // snippet: test-form
    let test = TestStore(SignUp(), exhaustive: false)
    await test.send(.edit(.set(\.name, to: "Aoi"))) { $0.name = "Aoi" }
    await test.send(.clearTapped)
    await test.choose("Clear", in: \.alert) { $0.name = "" }
    // end snippet
  }
}
