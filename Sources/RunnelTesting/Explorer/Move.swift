import Runnel
import RunnelReflection
import RunnelResources

/// One thing that the explorer can do next.
@MainActor
struct Move {
  enum Kind: CaseIterable {
    case action, gesture, answer, failure, sleep
    /// Time passing while nothing is asleep, which matters to code that reads the clock.
    case idle

    /// How often this kind is picked, however many moves of it are on offer.
    var weight: Int {
      switch self {
      case .action: 12
      case .answer: 6
      case .sleep: 4
      case .gesture, .failure: 2
      case .idle: 1
      }
    }
  }

  let kind: Kind
  /// Finds the same move in another run, where steps before it have been left out.
  let key: String
  /// Tells apart moves that have the same key: the number of them that are offered before it.
  var twins = 0
  /// The move as a line of a test.
  let code: String
  let perform: @MainActor (TestHarness) async -> Void

  static func pick(from moves: [Move], using random: inout SeededGenerator) -> Move? {
    // `randomElement` is free to change between Swift releases, which would change what a seed means.
    func pick<Element>(_ elements: [Element]) -> Element? {
      elements.isEmpty ? nil : elements[Int(random.next() % UInt64(elements.count))]
    }
    let kinds = Kind.allCases.filter { kind in moves.contains { $0.kind == kind } }
    let kind = pick(kinds.flatMap { repeatElement($0, count: $0.weight) })
    return pick(moves.filter { $0.kind == kind })
  }
}

extension Move {
  private init(
    _ kind: Kind, _ code: String, perform: @escaping @MainActor (TestHarness) async -> Void
  ) {
    self.init(kind: kind, key: code, code: code, perform: perform)
  }

  init<F>(sending action: F.Action, to store: Store<F>, at places: [ChildLocation]) {
    self.init(.action, "await \(Self.scope(at: places)).send(\(Self.source(of: action)))") { _ in
      store.send(action)
    }
  }

  init<F, Alert>(
    choosing label: LocalizedText, sending action: F.Action?, in place: WritableKeyPath<F, Alert?>,
    of store: Store<F>, at places: [ChildLocation]
  ) {
    let property = "\\." + place.placeName
    let call = action.map {
      "choose(\(Self.source(of: label)), in: \(property), action: { _ in \(Self.source(of: $0)) })"
    }
    self.init(.action, "await \(Self.scope(at: places)).\(call ?? "dismiss(\(property))")") { _ in
      store.dismiss(place, sending: action)
    }
  }

  init(_ gesture: LiveFeature.Gesture, at places: [ChildLocation]) {
    let property = "\\." + gesture.keyPath.placeName
    let call =
      gesture.stackPosition.map { "pop(\(property), from: \($0))" } ?? "dismiss(\(property))"
    self.init(.gesture, "await \(Self.scope(at: places)).\(call)") { _ in gesture.perform() }
  }

  init(_ kind: Kind, advancingBy duration: Duration) {
    self.init(kind, "await test.advance(by: \(Self.source(of: duration)))") {
      await $0.advance(by: duration)
    }
  }

  /// The moves that end each waiting request.
  static func endings(of requests: some Sequence<HeldRequest>, includingFailures: Bool) -> [Move] {
    requests.enumerated().flatMap { position, request in
      let comment = Spelling.comment(request.text)
      @MainActor func move(_ kind: Kind, _ verb: String, _ perform: @escaping @MainActor () -> Void)
        -> Move
      {
        Move(
          kind: kind, key: "\(verb) \(request.text)",
          code: "await test.\(verb)Request(at: \(position))  \(comment)"
        ) { _ in perform() }
      }
      let failure = move(.failure, "fail") { request.fail(RequestFailure()) }
      return (request.answer.map { [move(.answer, "answer", $0)] } ?? [])
        + (includingFailures ? [failure] : [])
    }
  }

  private static func source(of value: Any) -> String {
    ExpressionWriter.forTests.write(value)
  }

  /// The expression for the scope of a feature.
  private static func scope(at places: [ChildLocation]) -> String {
    places.reduce("test") { scope, place in
      var arguments = ["\\." + place.propertyName]
      if let position = place.position {
        arguments.append("at: \(position)")
      } else if let id = place.id {
        arguments.append("id: \(Self.source(of: id.base))")
      }
      if let enumCase = place.enumCase { arguments.append("case: \(embedding(enumCase))") }
      return "\(scope).child(\(arguments.joined(separator: ", ")))"
    }
  }

  private static func embedding(_ enumCase: ChildLocation.EnumCase) -> String {
    let (type, names) = (Spelling.type(enumCase.type), enumCase.names.map(Spelling.member))
    if names.count == 1 { return type + names[0] }
    return "{ \(type)\(names.reversed().reduce("$0") { "\($1)(\($0))" }) }"
  }
}
