import Runnel
import RunnelResources
import RunnelUI
import SwiftUI

// snippet: swiftui-focus
struct SignUpView: View {
  @Bindable var store: Store<SignUp>
  @FocusState private var focus: SignUp.Field?

  var body: some View {
    Form {
      TextField(.name, text: $store.name).focused($focus, equals: .name)
      SecureField(.password, text: $store.password).focused($focus, equals: .password)
    }
    .bindFocus($focus, to: $store.focus)
  }
}
// end snippet

struct OwnedFormView: View {
  @OwnedStore private var store = Store(SignUp())
  @FocusState private var isEditing: Bool

  var body: some View {
    Toggle(.name, isOn: $store.wantsNews)
    TextField(.name, text: $store.address.city)
      .focused($isEditing)
      .bindFocus($isEditing, to: store.binding(\.isEditing) { .answered($0) })
  }
}

struct DialogView: View {
  let store: Store<SignUp>

  var body: some View {
    Form {
      Button(.clear) { store.send(.clearTapped) }
        .alert(store, \.alert, when: { $0.style == .confirmationDialog })
    }
    .alert(store, \.alert, when: { $0.style == .alert })
    .alert(store, \.question, when: { $0.title == .clear }, action: { .answered($0) })
    .alert(store, \.question) { .answered($0) }
    .alert(store, \.alert) { $0 }
    .alert(store, \.alert)
  }
}
