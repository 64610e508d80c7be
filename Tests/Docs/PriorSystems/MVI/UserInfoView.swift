import Runnel
import RunnelStyles

struct UserInfoUI: Equatable {
  var fullName: String
  var details: [String]
  var showsSpinner: Bool
  var showsRetry: Bool

  init(_ info: UserInfo) {
    fullName = info.user.map { "\($0.name) \($0.surname)" } ?? ""
    details = info.user.map { [$0.birthDate, $0.sex, info.device] } ?? []
    showsSpinner = info.isLoading
    showsRetry = info.user == nil && !info.isLoading
  }
}

@MainActor
final class UserInfoView {
  typealias Model = ViewModel<UserInfoUI, UserInfo.Action, UserInfo.Output>

  let name = Display<String>()
  let details = Display<[String]>()
  let spinner = Display<Bool>()
  let retryIsVisible = Display<Bool>()
  let toast = Display<UserInfo.Output>()
  let retryButton = Control<Void>()

  private lazy var binder = StoreBinder<Model>(paused: true) { [unowned self] model in
    [
      model.subscribe(\.fullName) { [name] in name.value = $0 },
      model.subscribe(\.details) { [details] in details.value = $0 },
      model.subscribe(\.showsSpinner) { [spinner] in spinner.value = $0 },
      model.subscribe(\.showsRetry) { [retryIsVisible] in retryIsVisible.value = $0 },
      model.onOutput { [toast] in toast.value = $0 },
      retryButton.onEvent { model.send(.retry) },
    ]
  }

  init(store: Store<UserInfo>) { binder.store = Model(store, state: UserInfoUI.init) }

  func viewWillAppear() { binder.resume() }
  func viewDidDisappear() { binder.pause() }
}
