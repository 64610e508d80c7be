@MainActor
extension Fault {
  init(_ message: FaultMessage, in feature: FeatureInstance, at site: CallSite) {
    self.init(
      feature: feature, site: site, cause: message.cause, fix: message.fix, error: message.error)
  }

  static func report(_ message: FaultMessage, in node: Node, at site: CallSite) {
    report(message, in: node.instance, at: site, to: node.tree.monitors)
  }

  static func report(
    _ message: FaultMessage, in feature: FeatureInstance, at site: CallSite,
    to monitors: [any Monitor]
  ) {
    let message = message.hidingSecrets(of: feature) { feature.learnSecretsOfTrees() }
    let fault = Fault(message, in: feature, at: site)
    #if DEBUG
      fault.logInFull()
    #else
      fault.logWithoutValues()
    #endif
    Scheduler.shared.notify(monitors) { $0.didFault(fault) }
  }
}
