#if canImport(SwiftUI)
  import ReaderLogic
  import Runnel
  import RunnelUI
  import SwiftUI

  struct ArticleList: View {
    let store: Store<Timeline>

    var body: some View {
      List(selection: store.binding(\.selection) { .selected($0) }) {
        ForEach(store, rows: \.pages) { PageRows(store: $0) }
        if store[computed: \.hasMore] {
          ProgressView().onAppear { store.send(.reachedEnd) }.id(store[computed: \.pages.last?.id])
        }
      }
      .searchable(text: store.binding(\.search) { .typed($0) })
    }
  }

  struct PageRows: View {
    let store: Store<Page>

    var body: some View {
      ForEach(store, rows: \.rows) { RowView(store: $0).tag($0.id) }
      if let problem = store.problem { Text(problem) }
    }
  }

  struct RowView: View {
    let store: Store<Row>

    var body: some View {
      let article = store.article
      Label {
        Text(article.title).bold(!article.isRead)
        if store.isExpanded { Text(article.text) }
      } icon: {
        Image(systemName: article.isStarred ? "star.fill" : "star")
      }
      .swipeActions {
        Button(article.isStarred ? "Unstar" : "Star") { store.send(.starTapped) }
        Button(article.isRead ? "Mark Unread" : "Mark Read") { store.send(.readTapped) }
        Button(store.isExpanded ? "Less" : "More") { store.send(.expandTapped) }
      }
    }
  }

  struct ArticlePane: View {
    let store: Store<Timeline>

    var body: some View {
      if let article = store.article {
        ScrollView { Text(article.text).padding() }.navigationTitle(article.title)
      } else if let problem = store.problem {
        Text(problem)
      }
    }
  }
#endif
