/// One answer of a paged API.
struct Page<Item: Equatable & Sendable>: Equatable {
  var items: [Item] = []
  /// The number of the following page, or `nil` after the last.
  var next: Int?
}
