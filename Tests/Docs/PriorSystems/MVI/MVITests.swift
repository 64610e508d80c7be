import Runnel
import RunnelStyles
import RunnelTesting
import Testing

@MainActor
struct MVITests {
  let users = Reply<Void, User> { User() }

  func startLoading(monitors: [any Monitor] = []) async -> TestStore<UserInfo> {
    let test = TestStore(UserInfo(), monitors: monitors) {
      $0.platform = SamplePlatform(deviceName: "Tablet") { try await users() }
    }
    await test.receive(internal: .load) { $0.isLoading = true }
    return test
  }

  // MARK: Logic

  @Test func theBootstrapperLoadsTheUserWithNoIntent() async {
    let test = await startLoading()
    test.expectMutations([.loading])
    await test.answerRequest()
    await test.receive(mutation: .loaded(User(), device: "Tablet")) {
      $0 = UserInfo(user: User(), device: "Tablet")
    }
    await test.finish()
  }

  @Test func anErrorGivesAToastAndRetryLoadsAgain() async {
    let test = await startLoading()
    await test.failRequest()
    await test.receive(mutation: .failed) { $0.isLoading = false }
    await test.expectOutput(.toast("Couldn't load the profile"))

    await test.send(.retry)
    await test.receive(internal: .load) { $0.isLoading = true }
    await test.answerRequest()
    await test.receive(mutation: .loaded(User(), device: "Tablet")) {
      $0 = UserInfo(user: User(), device: "Tablet")
    }
    await test.finish()
  }

  @Test func theExecutorReadsTheStateAndIgnoresRetryWhileLoading() async {
    let test = await startLoading()
    await test.send(.retry)
    #expect(users.pending.count == 1)
    await test.stop()
    await test.finish()
  }

  @Test func disposingOfTheStoreCancelsItsWork() async {
    let test = await startLoading()
    await test.stop()
    #expect(test.currentState == UserInfo(isLoading: true))
    await test.finish()
  }

  @Test func theReducerIsTestedAsAPlainFunction() {
    var info = UserInfo(user: User(), isLoading: true)
    info.reduce(.failed)
    #expect(info == UserInfo(user: User()))
  }

  @Test func aMonitorLogsActionsAndMessagesByName() async {
    let log = StepLog()
    let test = await startLoading(monitors: [log])
    await test.failRequest()
    #expect(log.lines == ["UserInfo: load", "UserInfo reduced loading", "UserInfo reduced failed"])
    test.isExhaustive = false
    await test.finish()
  }

  // MARK: Views

  @Test func theViewShowsLoadingThenAnErrorThenTheUser() {
    let stub = Stub(UserInfo(isLoading: true))
    let view = UserInfoView(store: stub.store)
    view.viewWillAppear()
    #expect(view.spinner.value == true && view.retryIsVisible.value == false)

    stub.state.isLoading = false
    #expect(view.spinner.value == false && view.retryIsVisible.value == true)
    view.retryButton.simulate(())
    #expect(stub.actions == [.retry])

    stub.state = UserInfo(user: User(), device: "Phone")
    #expect(view.name.value == "Aoi Sato")
    #expect(view.details.value == ["1994-03-08", "Female", "Phone"])
  }

  @Test func onlyTheChangedFieldIsRedrawn() {
    let stub = Stub(UserInfo(user: User()))
    let view = UserInfoView(store: stub.store)
    view.viewWillAppear()
    stub.state.user?.surname = "Ito"
    #expect(view.name.value == "Aoi Ito")
    #expect(view.details.drawCount == 1 && view.spinner.drawCount == 1)
  }

  @Test func aHiddenViewCatchesUpAndGetsEachLabelOnce() {
    let stub = Stub(UserInfo(user: User()))
    let view = UserInfoView(store: stub.store)
    #expect(view.name.drawCount == 0)
    view.viewWillAppear()
    view.viewDidDisappear()

    stub.state.user?.name = "Ren"
    stub.state.user?.name = "Yui"
    stub.emit(.toast("Offline"))
    #expect(view.name.value == "Aoi Sato" && view.toast.value == nil)

    view.viewWillAppear()
    #expect(view.name.value == "Yui Sato" && view.name.drawCount == 2)
    view.viewDidDisappear()
    view.viewWillAppear()
    #expect(view.toast.value == .toast("Offline") && view.toast.drawCount == 1)
  }
}
