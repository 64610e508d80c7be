import Runnel

final class StepLog: Monitor {
  private(set) var lines: [String] = []

  func didStep(_ step: Step) {
    if case .action(let action) = step.cause { lines.append("\(step.feature): \(action)") }
    for mutation in step.mutations { lines.append("\(step.feature) reduced \(mutation)") }
  }

  func didFault(_ fault: Fault) { lines.append("fault: \(fault)") }
}
