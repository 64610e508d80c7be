import RunnelResources

/// What a view of the catalog shows. Its inputs and outputs are nested here too.
public struct CatalogUI: Equatable, Sendable {
  /// One row of the table.
  public struct Row: Identifiable, Equatable, Sendable {
    /// What an input calls the row.
    public let id: Int
    /// The text to show.
    public let title: LocalizedText

    /// Creates a row.
    public init(id: Int, title: LocalizedText) {
      self.id = id
      self.title = title
    }
  }

  /// Rows under a heading.
  public struct Section: Equatable, Sendable {
    /// The heading.
    public let title: LocalizedText
    /// The rows, in order.
    public let rows: [Row]

    /// Creates a section.
    public init(title: LocalizedText, rows: [Row]) {
      self.title = title
      self.rows = rows
    }
  }

  /// The view's events.
  public enum Input: Equatable, Sendable {
    case refreshed
    case deleteTapped(Row.ID)
    case deleteConfirmed(Row.ID)
  }

  /// What the view is asked to do.
  public enum Output: Equatable, Sendable {
    /// Ask a question, and send `completion` if the user agrees.
    case alert(message: LocalizedText, completion: Input)
  }

  /// The table. It has no sections until the items have loaded.
  public var sections: [Section]

  /// Creates a UI state.
  public init(sections: [Section]) {
    self.sections = sections
  }
}
