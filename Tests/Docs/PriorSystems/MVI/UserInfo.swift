import Runnel
import RunnelStyles

// snippet: migrating-mvi
struct UserInfo: Reactor {
  var user: User?
  var device = ""
  var isLoading = false

  enum Action { case retry }
  enum InternalAction { case load }
  enum Mutation: Equatable {
    case loading, failed
    case loaded(User, device: String)
  }
  enum Output: Equatable { case toast(String) }

  func bootstrap(_ context: ReactorContext<Self>) {
    context.forward(.load)
  }

  func mutate(_ action: Action, _ context: ReactorContext<Self>) {
    if !isLoading { context.forward(.load) }
  }

  func mutate(internal action: InternalAction, _ context: ReactorContext<Self>) {
    context.apply(.loading)
    context.run { store in
      let platform = store.services.platform
      store.apply(.loaded(try await platform.loadUser(), device: platform.deviceName))
    } catch: { _, store in
      store.apply(.failed)
      store.emit(.toast("Couldn't load the profile"))
    }
  }

  mutating func reduce(_ mutation: Mutation) {
    switch mutation {
    case .loading: isLoading = true
    case .failed: isLoading = false
    case .loaded(let user, let device): self = UserInfo(user: user, device: device)
    }
  }
}
// end snippet

struct User: Equatable {
  var name = "Aoi"
  var surname = "Sato"
  var birthDate = "1994-03-08"
  var sex = "Female"
}

/// What each platform implements in its own way.
@MainActor
protocol Platform {
  var deviceName: String { get }
  func loadUser() async throws -> User
}

struct SamplePlatform: Platform {
  var deviceName = "Phone"
  var user: @MainActor () async throws -> User = { User() }

  func loadUser() async throws -> User { try await user() }
}

private enum PlatformKey: ServiceKey {
  static var live: any Platform { SamplePlatform() }
}

extension Services {
  var platform: any Platform {
    get { self[PlatformKey.self] }
    set { self[PlatformKey.self] = newValue }
  }
}
