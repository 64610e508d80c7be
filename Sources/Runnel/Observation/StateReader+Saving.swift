// What saving needs from the runtime.

extension StateReader {
  /// The store's services.
  package var services: Services { node.services }

  /// Runs `work` as soon as the current step is over, even if that step stops the store.
  package func afterStep(_ work: @escaping () -> Void) {
    StepLoop.enqueue(Job(node, at: CallSite(), kind: .stop, run: work))
  }

  /// Returns a function that reports a fault of this store, and holds neither its state nor its
  /// services.
  package func faultReporter(fix: String, at site: CallSite) -> @MainActor (any Error) -> Void {
    { [feature = node.instance, monitors = node.monitors] error in
      Fault(feature: feature, site: site, cause: "\(error)", fix: fix, error: error).report(
        to: monitors)
    }
  }
}
