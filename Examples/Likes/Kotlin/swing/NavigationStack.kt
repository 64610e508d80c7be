package dev.runnel.likes.swing

import dev.runnel.RouteEntry
import dev.runnel.RouteId
import dev.runnel.likes.LikesRoot
import dev.runnel.likes.LikesRootStore
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.map
import java.awt.BorderLayout
import javax.swing.JComponent
import javax.swing.JPanel

/** Shows the top of the store's path. The screens under it are kept, so that they come back as they were left. */
fun CoroutineScope.navigationStack(store: LikesRootStore): JComponent {
    val history = likeHistoryScreen(store.history())
    val pushed = mutableMapOf<RouteId, Pair<Screen, CoroutineScope>>()
    val title = heading("", size = 17f).apply { name = "title" }
    val back = button(say("back")) { store.backPath() }
    val menu = menuButton(store)
    val content = JPanel(BorderLayout())
    observe(store.state.map { state -> state.path.map { it.id } }.distinctUntilChanged()) { ids ->
        for (id in pushed.keys - ids.toSet()) pushed.remove(id)?.second?.cancel()
        val entry = store.state.value.path.lastOrNull()
        val top = if (entry ==
            null
        ) {
            history
        } else {
            pushed.getOrPut(entry.id) { childScope().let { it.screen(store, entry) to it } }.first
        }
        title.text = top.title
        back.isVisible = entry != null
        content.replaceChildren(listOf(top.view))
        top.view.transferFocus()
    }
    return JPanel(BorderLayout()).apply {
        add(bar(title, menu).apply { add(back, BorderLayout.WEST) }, BorderLayout.NORTH)
        add(content)
    }
}

private fun CoroutineScope.screen(store: LikesRootStore, entry: RouteEntry<LikesRoot.Route>): Screen = when (entry.route) {
    is LikesRoot.Route.UserInfo -> userInfoScreen(checkNotNull(store.pathUserInfo(entry.id)))
    is LikesRoot.Route.BlockHistory -> blockHistoryScreen(checkNotNull(store.pathBlockHistory(entry.id)))
    is LikesRoot.Route.ItemReport -> itemReportScreen(checkNotNull(store.pathItemReport(entry.id)))
    is LikesRoot.Route.Search -> userSearchScreen(checkNotNull(store.pathSearch(entry.id)))
    is LikesRoot.Route.Catalog -> catalogScreen(checkNotNull(store.pathCatalog(entry.id)))
    is LikesRoot.Route.Account -> accountScreen(checkNotNull(store.pathAccount(entry.id)))
    is LikesRoot.Route.Settings -> Screen(say("settings"), scrolling(row(note(say("nothingToSet")))))
}
