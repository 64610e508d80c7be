#if canImport(SwiftUI)
  import Runnel
  import SwiftUI

  extension View {
    /// Sends an action each time this view appears, and ends its effects and feeds when the view
    /// disappears. Writes go on, and a cancelled effect can still change the state, as in a `defer`.
    ///
    /// If the view is given another store, or its root store restarts, the action is sent again. Work
    /// that should last as long as the feature belongs in its `start`.
    public func task<F>(
      _ store: Store<F>, send action: F.Action, file: StaticString = #fileID, line: UInt = #line
    ) -> some View {
      modifier(TaskModifier(store: store, action: action, file: file, line: line))
    }

    /// Sends an action when the user pulls to refresh, and shows progress until its effects have ended.
    ///
    /// The effects go on if SwiftUI cancels the refresh, which a redraw can make it do. Otherwise a
    /// feature would be left loading with no answer on its way.
    public func refreshable<F>(
      _ store: Store<F>, send action: F.Action, file: StaticString = #fileID, line: UInt = #line
    ) -> some View {
      refreshable { await store.sendAndFinishRegardless(action, file: file, line: line) }
    }
  }

  /// Keeps the type of SwiftUI's `task` out of a public result type. There, with Xcode 26.4 and 26.5, it
  /// can leave the caller's Release build with an undefined symbol.
  private struct TaskModifier<F: Feature>: ViewModifier {
    let store: Store<F>
    let action: F.Action
    let file: StaticString
    let line: UInt

    func body(content: Content) -> some View {
      content.task(id: StoreLife(of: store)) {
        await store.sendUntilCancelled(action, file: file, line: line)
      }
    }
  }
#endif
