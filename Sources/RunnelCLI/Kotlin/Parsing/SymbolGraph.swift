/// The parts of a `.symbols.json` file that the generator reads.
struct SymbolGraph: Decodable {
  struct Module: Decodable { let name: String }

  struct Relationship: Decodable {
    let kind: String
    let source: String
    let target: String
  }

  struct Fragment: Decodable {
    let kind: String
    let spelling: String
    let preciseIdentifier: String?
  }

  struct Generics: Decodable {
    struct Parameter: Decodable { let name: String }

    struct Constraint: Decodable, Hashable {
      let lhs: String
      let rhs: String
    }

    let parameters: [Parameter]?
    let constraints: [Constraint]?
  }

  struct Entry: Decodable {
    struct Kind: Decodable { let identifier: String }
    struct Identifier: Decodable { let precise: String }
    struct Line: Decodable { let text: String }

    struct Comment: Decodable {
      let module: String?
      let lines: [Line]
    }

    struct Position: Decodable {
      let line: Int32
      let character: Int32
    }

    struct Location: Decodable {
      let uri: String
      let position: Position
    }

    let kind: Kind
    let identifier: Identifier
    let pathComponents: [String]
    let accessLevel: String
    let declarationFragments: [Fragment]?
    let docComment: Comment?
    let location: Location?
    let swiftGenerics: Generics?
    let swiftExtension: Generics?
  }

  let module: Module
  let symbols: [Entry]
  let relationships: [Relationship]
}
