// How Swift answers for the computed properties of a value that Kotlin built.
extension SwiftPrinter {
  func questionEntryPoint() -> Lines {
    let branches = model.questions.enumerated().flatMap { number, question in
      let (type, position) = question
      let spelled = spell(.named(type.name, type.genericParameters.map(ValueType.parameter)))
      let value =
        type.cases.map { read($0[position], of: spelled) } ?? "try reader.read(\(spelled).self)"
      return ["case \(number):"]
        + type.genericParameters.map { "  typealias \($0) = BridgeStandIn" }
        + ["  return \(value)"]
    }
    guard !branches.isEmpty else { return [] }
    let pointer = "UnsafeMutableRawPointer?"
    let body = (branches + ["default: throw reader.refusal()"]).wrapped(
      "switch number {", indent: 0)
    return [#"@_cdecl("Java_dev_runnel_wire_NativeValues_compute")"#]
      + block(
        "public func jniCompute(_ env: \(pointer), _: \(pointer), _ array: \(pointer), _ length: Int32) -> Int32",
        body.wrapped(
          "ComputedProperties.answer(env, array, length, fingerprint: \"\(model.fingerprint)\") { number, reader in",
          indent: 2))
  }
}
