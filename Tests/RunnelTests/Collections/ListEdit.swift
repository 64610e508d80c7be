import Runnel

/// An edit that can be made both to an `IdentifiedList` and to the array that models it.
enum ListEdit<Element: Identifiable> {
  case append(Element)
  case insert(Element, at: Int)
  case insertAll([Element], at: Int)
  case setByPosition(Int, Element)
  case setById(Element.ID, Element?)
  case removeId(Element.ID)
  case removeAt(Int)
  case removeOffsets([Int])
  case removeWhere((Element) -> Bool)
  case removeAll
  case move(from: Int, to: Int)
  case moveOffsets([Int], to: Int)
  case sort((Element, Element) -> Bool)
  case reverse

  func apply(to list: inout IdentifiedList<Element>) {
    switch self {
    case .append(let element): list.append(element)
    case .insert(let element, let position): list.insert(element, at: position)
    case .insertAll(let elements, let position): list.insert(contentsOf: elements, at: position)
    case .setByPosition(let position, let element): list[position] = element
    case .setById(let id, let element): list[id: id] = element
    case .removeId(let id): list.remove(id: id)
    case .removeAt(let position): list.remove(at: position)
    case .removeOffsets(let positions): list.remove(atOffsets: positions)
    case .removeWhere(let predicate): list.removeAll(where: predicate)
    case .removeAll: list.removeAll()
    case .move(let source, let destination):
      list.move(
        fromOffsets: [source], toOffset: destination > source ? destination + 1 : destination)
    case .moveOffsets(let sources, let target): list.move(fromOffsets: sources, toOffset: target)
    case .sort(let order): list.sort(by: order)
    case .reverse: list.reverse()
    }
  }

  func apply(to array: inout [Element]) {
    func index(_ id: Element.ID) -> Int? { array.firstIndex { $0.id == id } }
    switch self {
    case .append(let element):
      Self.insert(element, at: array.count).apply(to: &array)
    case .insert(let element, let position):
      Self.insertAll([element], at: position).apply(to: &array)
    case .insertAll(let elements, var position):
      for element in elements {
        if let existing = index(element.id) {
          array[existing] = element
        } else {
          array.insert(element, at: position)
          position += 1
        }
      }
    case .setByPosition(let position, let element):
      array.remove(at: position)
      Self.insert(element, at: position).apply(to: &array)
    case .setById(let id, let element?):
      (index(id).map { Self.setByPosition($0, element) } ?? .append(element)).apply(to: &array)
    case .setById(let id, nil), .removeId(let id):
      if let position = index(id) { array.remove(at: position) }
    case .removeAt(let position):
      array.remove(at: position)
    case .removeOffsets(let positions):
      array = array.indices.filter { !positions.contains($0) }.map { array[$0] }
    case .removeWhere(let predicate):
      array.removeAll(where: predicate)
    case .removeAll:
      array = []
    case .move(let source, let destination):
      array.insert(array.remove(at: source), at: destination)
    case .moveOffsets(let sources, let target):
      let staying = array.indices.filter { !sources.contains($0) }
      let order =
        staying.filter { $0 < target } + Set(sources).sorted() + staying.filter { $0 >= target }
      array = order.map { array[$0] }
    case .sort(let order):
      array.sort(by: order)
    case .reverse:
      array.reverse()
    }
  }

  /// Every edit of a list of `count` elements that uses these elements.
  static func all(count: Int, using elements: [Element]) -> [Self] {
    let subsets = (0..<1 << count).map { bits in (0..<count).filter { bits & (1 << $0) != 0 } }
    var edits: [Self] = [.removeAll, .reverse]
    for element in elements {
      edits += [.append(element), .removeId(element.id), .setById(element.id, nil)]
      edits.append(.removeWhere { $0.id != element.id })
      edits += elements.map { .setById($0.id, element) }
      edits += (0..<count).map { .setByPosition($0, element) }
      for position in 0...count {
        edits.append(.insert(element, at: position))
        edits += elements.map { .insertAll([element, $0], at: position) }
      }
    }
    for source in 0..<count {
      edits.append(.removeAt(source))
      edits += (0..<count).map { .move(from: source, to: $0) }
    }
    for subset in subsets {
      edits.append(.removeOffsets(subset.reversed() + subset))
      edits += (0...count).map { .moveOffsets(subset, to: $0) }
    }
    return edits
  }

  /// A random edit of a list that isn't empty. `make` gives an element that may or may not be in it.
  static func random(
    count: Int, using random: inout RepeatableRandom, make: (inout RepeatableRandom) -> Element
  ) -> Self {
    let (first, second) = (random.number(below: count), random.number(below: count))
    let run = Array(first..<min(first + random.number(below: 40), count))
    switch random.number(below: 10) {
    case 0: return .append(make(&random))
    case 1: return .insert(make(&random), at: 0)
    case 2: return .insertAll((0..<30).map { _ in make(&random) }, at: first)
    case 3: return .setByPosition(first, make(&random))
    case 4: return .setById(make(&random).id, make(&random))
    case 5: return .removeId(make(&random).id)
    case 6: return .removeAt(first)
    case 7: return .removeOffsets(run)
    case 8: return .move(from: first, to: second)
    default: return .moveOffsets(run, to: second)
    }
  }
}
