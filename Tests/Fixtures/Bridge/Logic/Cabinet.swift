import Runnel

public struct Folder: Equatable {
  public var folders: [Folder] = []

  /// A chain of folders, each of which comes after some empty ones.
  init(depth: Int, padding: Int = 0) {
    for _ in 0..<depth {
      folders = Array(repeating: Folder(depth: 0), count: padding) + [self]
    }
  }
}

/// A state that can be nested to any depth.
public struct Cabinet: Feature {
  public var root = Folder(depth: 0)
  public var mark = 0

  public init(depth: Int) {
    root = Folder(depth: depth)
  }

  public enum Action {
    case nest(depth: Int, padding: Int)
    case nestInEffect(depth: Int)
    case emit(depth: Int)
    case mark(Int)
  }

  public typealias Output = Folder

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .nest(let depth, let padding): root = Folder(depth: depth, padding: padding)
    case .nestInEffect(let depth):
      context.run { store in store.update { $0.root = Folder(depth: depth) } }
    case .emit(let depth):
      context.emit(Folder(depth: depth))
      context.emit(Folder(depth: 1))
    case .mark(let new): mark = new
    }
  }
}
