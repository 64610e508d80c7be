/// One send from outside, with all that it leads to: outputs, sends to other features, and effects.
///
/// It is made only when another library has something to keep with it.
@MainActor
package final class Send {
  /// What other libraries keep, each under a key of its own.
  package var notes: [ObjectIdentifier: AnyObject] = [:]
  /// Set if it stands for one turn of a group that lasts, such as a feed's.
  let turn: Int?
  var onFinish: (() -> Void)?

  package init() {
    turn = nil
  }

  init(turn: Int?) {
    self.turn = turn
  }
}
