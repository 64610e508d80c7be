#if os(iOS)
  import LikesLogic
  import Runnel
  import RunnelUI
  import SwiftUI

  struct RenameView: View {
    let store: Store<Rename>

    var body: some View {
      NavigationStack {
        Form {
          // snippet: swiftui-binding
          TextField(String(.name), text: store.binding(\.text) { .typed($0) })
          // end snippet
        }
        .navigationTitle(String(.rename))
        .toolbar {
          ToolbarItem(placement: .cancellationAction) {
            Button(String(.cancel)) { store.send(.cancelTapped) }
          }
          ToolbarItem(placement: .confirmationAction) {
            Button(String(.save)) { store.send(.saveTapped) }.disabled(!store.canSave)
          }
        }
      }
    }
  }
#endif
