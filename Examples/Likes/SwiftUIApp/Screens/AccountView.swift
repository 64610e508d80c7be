#if os(iOS)
  import LikesLogic
  import Runnel
  import RunnelUI
  import SwiftUI

  struct AccountView: View {
    let store: Store<Account>

    var body: some View {
      Form {
        if let name = store.userName {
          Text(.signedInAs(name))
          Button(String(.signOut)) { store.send(.signOutTapped) }
        } else {
          // snippet: swiftui-form
          TextField(String(.name), text: store.binding(\.text))
          Button(String(.signIn)) { store.send(.signInTapped) }.disabled(!store.canSignIn)
          // end snippet
        }
      }
      .navigationTitle(String(.account))
    }
  }
#endif
