// A generic type can conform to a protocol only once. So the conformance of one that crosses in
// specialized forms, or through mappings, finds out which form a value has, and goes on from there.
extension SwiftPrinter {
  /// A protocol's requirement, and what it does for one concrete type.
  private struct Requirement {
    var head: String
    var body: (_ type: String) -> String
  }

  func specializedConformances() -> [Lines] {
    func conform(
      _ names: [QualifiedName], to name: String, attribute: String = "", condition: String = "",
      _ requirements: [Requirement]
    ) -> [Lines] {
      Dictionary(grouping: names.filter(\.isSpecialized), by: \.unspecialized)
        .sorted { $0.key < $1.key }.map { generic, forms in
          block(
            conformance(generic, to: name, attribute: attribute) + condition,
            Lines(paragraphs: requirements.map { dispatch($0, among: forms.map(spell)) }))
        }
    }
    let writing = [
      Requirement(head: writeHead) { "(cast(self) as \($0)).write(to: writer)" },
      Requirement(head: changeHead) {
        "(cast(self) as \($0)).writeChange(from: cast(old), to: writer)"
      },
    ]
    let reading = Requirement(head: readHead) { "cast(try \($0).read(from: reader))" }
    let editing = [
      Requirement(
        head: "public static func readEdit(from reader: BridgeReader) throws -> FieldEdit<Self>"
      ) { "cast(try \($0).readEdit(from: reader))" },
      Requirement(
        head: "public static func writeEdit(_ edit: FieldEdit<Self>, to writer: BridgeWriter)"
      ) { "\($0).writeEdit(cast(edit), to: writer)" },
    ]
    let members = Requirement(head: "public static var bridgedMembers: [BridgedMember<Self>]") {
      "cast(\($0).bridgedMembers)"
    }
    var parts = conform(model.types.map(\.name), to: "BridgeWritable", writing)
    parts += conform(model.types.filter(\.isRebuilt).map(\.name), to: "BridgeReadable", [reading])
    parts += conform(
      model.types.filter { $0.fields != nil }.map(\.name), to: "BridgedForm", editing)
    parts += conform(
      model.features.map(\.name), to: "BridgedFeature", attribute: "@MainActor ",
      condition: " where Action: BridgeReadable, Output: BridgeWritable", [members])
    guard !parts.isEmpty || !model.mappings.isEmpty else { return [] }
    return parts + [["private func cast<From, To>(_ value: From) -> To { value as! To }"]]
  }

  func mappedConformances() -> [Lines] {
    Dictionary(grouping: model.mappings, by: \.source.unspecialized).sorted { $0.key < $1.key }
      .flatMap { type, mappings in
        func method(_ head: String, _ mappings: [Mapping], _ body: (Mapping) -> String) -> Lines {
          guard mappings[0].source.isSpecialized else { return block(head, [body(mappings[0])]) }
          let bodies = Dictionary(
            uniqueKeysWithValues: mappings.map { (spell($0.source), body($0)) })
          return dispatch(
            Requirement(head: head) { bodies[$0, default: ""] },
            among: mappings.map { spell($0.source) })
        }
        func converted(_ value: String, _ mapping: Mapping) -> String {
          "\(spell(mapping.name)).toKotlin(cast(\(value)))"
        }
        // A class can't take `Self` as a parameter.
        let change = changeHead.replacing("Self", with: escape(type.path[type.path.count - 1]))
        let writing = [
          method(writeHead, mappings) { "writer.write(\(converted("self", $0)))" },
          method(change, mappings) {
            "\(converted("self", $0)).writeChange(from: \(converted("old", $0)), to: writer)"
          },
        ]
        let head = "\(spi) extension \(spell(type)): RunnelBridge."
        let readable = mappings.filter(isRebuilt)
        let reading =
          readable.isEmpty
          ? []
          : block(
            head + "BridgeReadable",
            method(readHead, readable) { "cast(try reader.read(through: \(spell($0.name)).self))" })
        return [block(head + "BridgeWritable", Lines(paragraphs: writing)), reading]
      }
  }

  /// Whether Swift can read the type that a mapping crosses as.
  private func isRebuilt(_ mapping: Mapping) -> Bool {
    mapping.crossing.parts.compactMap(\.name).allSatisfy {
      model.type(named: $0)?.isRebuilt == true
    }
  }

  private func dispatch(_ requirement: Requirement, among types: [String]) -> Lines {
    block(
      requirement.head,
      types.map { "if Self.self == \($0).self { return \(requirement.body($0)) }" }
        + [#"preconditionFailure("The glue has no \(Self.self). Generate it again.")"#])
  }
}
