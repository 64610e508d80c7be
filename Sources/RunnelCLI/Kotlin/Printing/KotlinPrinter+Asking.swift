// The functions that send an action and wait for its answer.
extension KotlinPrinter {
  func asks(of feature: FeatureModel, scope: inout Namespace) -> [Lines] {
    guard let action = types.first(where: { $0.name == feature.action.name }) else { return [] }
    return zip(names.cases(of: action.name), action.cases ?? []).compactMap { caseName, item in
      guard let result = item.result else { return nil }
      let values = item.values.map { escape($0.name) }
      let parameters = zip(item.values, values).map { declare($0, as: $1, in: nil) }
      let arguments = slots(of: action, case: item).isEmpty ? "" : "(\(values.commaSeparated))"
      let sent = "\(spell(action.name)).\(caseName)"
      let name = escape(scope.claim(item.name, suffix: "AndWait"))
      let summary =
        "Sends [\(sent)], and waits for its answer. Cancelling the caller doesn't cancel the work."
      return comment(item.documentation + (item.documentation.isEmpty ? [] : [""]) + [summary]) + [
        "suspend fun \(name)(\(parameters.commaSeparated)): \(spell(result)) =",
        "    dev.runnel.StoreSupport.ask(this, \(sent)\(arguments), \(codec(result)), errorsOfSwift(), ::exceptionOfSwift)",
      ]
    }
  }

  /// The function that gives the exception to throw for an answer's error.
  func exceptionOfError() -> Lines {
    guard !model.results.isEmpty else { return [] }
    let head =
      "private fun exceptionOfSwift(error: \(spell(.scalar(.error)))): kotlin.Exception = "
    let other = "dev.runnel.SwiftException(error)"
    guard !model.errors.isEmpty else { return [head + other] }
    return block(
      head + "when (val value = error.value)",
      model.errors.map { "is \(spell($0.name)) -> \(names[$0.name, .exception])(value)" }
        + ["else -> " + other])
  }
}
