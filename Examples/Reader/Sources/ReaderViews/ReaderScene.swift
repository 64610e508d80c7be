#if canImport(SwiftUI)
  import ReaderLogic
  import Runnel
  import RunnelPersistence
  import RunnelServices
  import RunnelUI
  import SwiftUI

  /// The app's windows. The system restores each one's id, which names the file of its selection.
  public struct ReaderScene: Scene {
    private let app: Store<Reader>
    private let folder: String

    public init(app: Store<Reader>, folder: String) {
      (self.app, self.folder) = (app, folder)
    }

    public var body: some Scene {
      WindowGroup(for: UUID.self) { id in
        WindowView(app: app, path: "\(folder)/window-\(id.wrappedValue.uuidString).json")
      } defaultValue: {
        UUID()
      }
    }
  }

  /// Owns a window's history, which its store and its undo manager both need.
  struct WindowView: View {
    let app: Store<Reader>
    let path: String
    @State private var history = UndoHistory()

    var body: some View {
      Columns(app: app, path: path, history: history).undoHistory(history)
    }
  }

  struct Columns: View {
    @OwnedStore private var store: Store<ReaderWindow>
    private let library: Store<Library>

    init(app: Store<Reader>, path: String, history: UndoHistory) {
      _store = OwnedStore(
        wrappedValue: Store(ReaderWindow(), inheriting: app, savedIn: .file(path)) {
          $0.undoHistory = history
        })
      library = app.child(\.library)
    }

    var body: some View {
      NavigationSplitView {
        Sidebar(store: store, library: library)
      } content: {
        if let timeline = store.child(\.timeline) {
          ArticleList(store: timeline).id(timeline.id).toolbar {
            ToolbarItem { Button("Mark All Read") { store.send(.markAllReadTapped) } }
          }
        }
      } detail: {
        if let timeline = store.child(\.timeline) { ArticlePane(store: timeline) }
      }
      .overlay(alignment: .bottom) {
        if let problem = store.problem { Text(problem).padding().background(.regularMaterial) }
      }
    }
  }
#endif
