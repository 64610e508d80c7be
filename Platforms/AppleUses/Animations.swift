import Runnel
import RunnelStyles
import RunnelUI
import SwiftUI

struct AnimatedButtons: View {
  let store: Store<Welcome>
  let model: ViewModel<Int, Int, Never>
  @State private var count = 0

  var body: some View {
    Button("Send") { withAnimation { store.send(.closed) } }
    Button("Curve") { withAnimation(.default) { store.send(.closed) } }
    Button("Optional") { withAnimation { store.child(\.signUp)?.send(.clearTapped) } }
    Button("Dismiss") { withAnimation { store.dismiss(\.signUp) } }
    Button("View model") { withAnimation { model.send(1) } }
    Button("Transaction") { withTransaction(Transaction()) { store.send(.closed) } }
    Button("Completion") {
      withAnimation {
        store.send(.closed)
      } completion: {
        store.send(.closed)
      }
    }
    Button("Statement") {
      count += 1
      withAnimation { store.send(.closed) }
    }
  }

  /// What compiles without the overloads must compile with them, to the same types.
  func otherUses() async throws {
    withAnimation {}
    withAnimation { count += 1 }
    withAnimation { _ = store.send(.closed) }
    withAnimation {
      store.send(.closed)
      count += 1
    }
    withAnimation { if count > 0 { store.send(.closed) } }
    withAnimation { for _ in 0..<count { store.send(.closed) } }
    withAnimation {
      guard count > 0 else { return }
      store.send(.closed)
    }
    let number = withAnimation { if count > 0 { 1 } else { 2 } }
    count = number
    _ = withAnimation { store.send(.closed) }
    let effects = withAnimation { store.send(.closed) }
    await effects.finish()
    await withAnimation { store.child(\.signUp)?.send(.clearTapped) }?.finish()
    await store.send(.closed, animation: .default).finish()
    count = withAnimation { 1 }
    try withAnimation { try Task.checkCancellation() }
    let send = store.send(_:file:line:)
    send(.closed, #fileID, #line).cancel()
  }
}
