// What saving needs from the runtime.

extension StateReader {
  /// The store's services.
  package var services: Services { node.services }

  /// Runs `work` as soon as the current step is over, even if that step stops the store.
  package func afterStep(_ work: @escaping () -> Void) {
    StepLoop.enqueue(Job(node, at: CallSite(), kind: .stop, run: work))
  }

  /// Reports a fault of this store.
  package func reportFault(cause: String, fix: String, at site: CallSite) {
    node.report(Problem(cause: cause, fix: fix), at: site)
  }
}
