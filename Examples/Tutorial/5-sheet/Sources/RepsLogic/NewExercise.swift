import Runnel

public struct NewExercise: UniqueFeature {
  public var identity = Identity()
  public var name = ""

  public init() {}

  public var canSave: Bool { name.contains { !$0.isWhitespace } }

  public enum Action {
    case typed(String)
    case saveTapped, cancelTapped
  }
  public enum Output { case named(String) }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let text):
      name = text
    case .saveTapped:
      guard canSave else { return }
      context.emit(.named(name))
      context.dismiss()
    case .cancelTapped:
      context.dismiss()
    }
  }
}
