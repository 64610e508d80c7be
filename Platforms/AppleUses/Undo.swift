import Foundation
import Runnel
import RunnelServices
import RunnelUI
import SwiftUI

struct UndoButtons: View {
  let history: UndoHistory

  var body: some View {
    Button("Undo") { history.undo() }.disabled(!history.canUndo).undoHistory(history)
  }
}

@MainActor func connect(_ history: UndoHistory, to manager: UndoManager) -> SubscriptionToken {
  history.connect(to: manager)
}
