/// A fault in a feature's type, which every instance would repeat.
///
/// The log hears of it once. Monitors hear of it once in each tree, so that whether a test fails
/// doesn't depend on the tests that ran before it.
@MainActor
final class TypeFault {
  private struct Told {
    weak var tree: Tree?
  }

  private let message: FaultMessage
  private let site: CallSite?
  private var isLogged = false
  private var told: [ObjectIdentifier: Told] = [:]

  /// - Parameter site: A line of the feature's `children`, if it has one.
  init(_ message: FaultMessage, at site: CallSite?) {
    (self.message, self.site) = (message, site)
  }

  func report(in node: Node) {
    let (tree, key) = (node.tree, ObjectIdentifier(node.tree))
    guard !isLogged || !tree.monitors.isEmpty && told[key]?.tree == nil else { return }
    told.sweepIfFull { $0.tree == nil }
    told[key] = Told(tree: tree)
    let site = site ?? node.declaration?.site ?? CallSite()
    if isLogged {
      let fault = Fault(message, in: node.instance, at: site)
      tree.scheduler.notify(tree.monitors) { $0.didFault(fault) }
    } else {
      isLogged = true
      Fault.report(message, in: node, at: site)
    }
  }
}

extension Tree {
  /// Whether features' properties are checked, as they are in debug builds and in tests.
  var checksProperties: Bool {
    #if DEBUG
      true
    #else
      isMonitored && harness?.runsLogic == true
    #endif
  }
}
